import type { CategorizeOptions } from '../categories/index.js';
import type { Corpus } from '../corpus.js';
import { takePage } from '../page.js';
import { fetching, selection } from './common-options.js';
import { defineJob, type JobContext, problemsTo } from './job.js';
import { choice, decimal, flag, type Input, integer, local, text } from './options.js';

const library = () => import('../categories/index.js');

const USUAL_REASONS = 5;
const reasons = integer(
  '[N]',
  'Show the words, or the labelled example, that decided each answer (5, unless N is given)',
  { max: 100 },
);

const options = {
  teachers: local(
    text('FILE', 'A label and a URL or path on each line (default: the stored labels)'),
  ),
  urls: local(text('FILE', 'URLs or paths to fetch and categorise (default: all without a label)')),
  ...selection,
  method: choice(['linear', 'sketch', 'nearest'], 'How to learn (default: linear)'),
  hashes: integer('k', 'The length of a sketch (default: 1024)', { min: 1, max: 65_536 }),
  bits: integer('b', 'Bits kept of each hash (default: 8)', { min: 1, max: 32 }),
  nouns: flag('Keep only the nouns of Japanese text'),
  minConfidence: decimal('P', 'Give no category under this confidence', { max: 1 }),
  by: choice(['page', 'site'], "With site, pool each host's pages (default: page)"),
  visits: local(text('FILE', "Rows of visitor and URL: print each visitor's share per category")),
  reasons: {
    ...reasons,
    read: (given: unknown) => reasons.read(given === true ? USUAL_REASONS : given),
  },
  save: local(text('FILE', 'Save the model')),
  model: local(text('FILE', 'Use a saved model in place of labelled examples')),
  delay: fetching.delay,
  allowPrivate: fetching.allowPrivate,
  retry: flag('Request again the URLs that failed in an earlier run'),
};

export const categorizeJob = defineJob({
  name: 'categorize',
  summary: 'Give each unlabelled document a category, learned from a few labelled ones',
  work: 'analysis',
  route: 'POST /categorize',
  options,
  run: categorize,
  async page(input, context) {
    const { categories, rows } = await categorize(input, context);
    return { categories, ...(await takePage(rows, input)) };
  },
});

export const evaluateJob = defineJob({
  name: 'categorize-evaluate',
  summary: 'Cross-validate the labelled examples, for accuracy and a confusion matrix',
  readOnly: true,
  work: 'analysis',
  route: 'POST /categorize/evaluate',
  options,
  async run(input, context) {
    return (await library()).evaluateCategories(...(await argumentsOf(input, context)));
  },
});

async function categorize(input: Input<typeof options>, context: JobContext) {
  return (await library()).categorizeDocuments(...(await argumentsOf(input, context)));
}

async function argumentsOf(
  input: Input<typeof options>,
  context: JobContext,
): Promise<[Corpus, CategorizeOptions]> {
  const { access } = await import('node:fs/promises');
  const lists = [input.teachers, input.urls, input.visits].flatMap((path) => path ?? []);
  for (const path of lists) if (path !== '-') await access(path);
  const corpus = await context.openCorpus({ create: lists.length > 0 });
  return [corpus, { ...input, ...context.task, onProblem: problemsTo(context) }];
}
