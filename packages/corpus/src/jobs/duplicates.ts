import { takePage } from '../page.js';
import { selection, wholePage } from './common-options.js';
import { calling, defineJob, defineListJob, type JobContext } from './job.js';
import { decimal, type Input, integer, text } from './options.js';

const library = () => import('../duplicates/index.js');

const comparing = {
  threshold: decimal('T', 'The lowest similarity that makes a duplicate (default: 0.8)', {
    min: 0.01,
    max: 1,
  }),
  shingle: text('words:N|chars:N', 'Compare runs of N words or characters (default: words:3)'),
  wholePage,
  ...selection,
};

const passageOptions = {
  minWords: integer('N', 'The shortest passage to list (default: 20)', { min: 1 }),
  top: integer('N', 'How many passages to look for (default: all; over HTTP, 1000)', { min: 1 }),
  ...selection,
};

export const dedupeJob = defineListJob({
  name: 'dedupe',
  summary: 'List groups of near-duplicate documents; nothing is deleted',
  readOnly: true,
  work: 'analysis',
  route: 'POST /dedupe',
  options: comparing,
  run: calling(library, 'findDuplicates'),
});

export const pairsJob = defineListJob({
  name: 'dedupe-pairs',
  summary: 'List every similar pair, the most similar first',
  readOnly: true,
  work: 'analysis',
  route: 'POST /dedupe/pairs',
  options: comparing,
  run: calling(library, 'findDuplicatePairs'),
});

export const passagesJob = defineJob({
  name: 'dedupe-passages',
  summary: 'List the passages that documents share word for word',
  readOnly: true,
  work: 'analysis',
  route: 'POST /dedupe/passages',
  options: passageOptions,
  run: findPassages,
  page: async (input, context) =>
    takePage(await findPassages({ top: 1000, ...input }, context), input),
});

async function findPassages(input: Input<typeof passageOptions>, context: JobContext) {
  const { findRepeatedPassages } = await library();
  const options = { ...input, limit: input.top, ...context.task };
  return findRepeatedPassages(await context.openCorpus(), options);
}
