import type { CategorizeOptions } from '@weblode/corpus/categories';
import { defineCommand } from '../command.js';
import { choice, decimal, flag, integer, text, where } from '../options.js';
import { crawlOptions } from './crawl.js';

const REASONS_SHOWN = 5;

export const categorizeCommand = defineCommand({
  name: 'categorize',
  summary: 'Give each unlabelled document a category, learned from a few labelled ones',
  options: {
    teachers: text('FILE', 'A label and a URL or path on each line (default: the stored labels)'),
    urls: text('FILE', 'URLs or paths to fetch and categorise (default: all without a label)'),
    where,
    method: choice(['linear', 'sketch', 'nearest'], 'How to learn (default: linear)'),
    hashes: integer('k', 'The length of a sketch (default: 1024)', { min: 1, max: 65_536 }),
    bits: integer('b', 'Bits kept of each hash (default: 8)', { min: 1, max: 32 }),
    nouns: flag('Keep only the nouns of Japanese text'),
    minConfidence: decimal('P', 'Give no category under this confidence', { max: 1 }),
    by: choice(['page', 'site'], "With site, pool each host's pages (default: page)"),
    visits: text('FILE', "Rows of visitor and URL: print each visitor's share per category"),
    reasons: flag('Show the words, or the teacher, that decided each answer'),
    evaluate: flag('Cross-validate the teachers, and print accuracy and a confusion matrix'),
    save: text('FILE', 'Save the model'),
    model: text('FILE', 'Use a saved model in place of teachers'),
    delay: crawlOptions.delay,
    retry: flag('Request again the URLs that failed in an earlier run'),
  },
  examples: [
    'weblode categorize --teachers teachers.tsv --urls urls.txt --csv > categories.csv',
    'weblode categorize --evaluate',
    'weblode categorize --model topics.json --visits visits.csv --by site --min-confidence 0.5',
  ],
  async run({ options: { evaluate, reasons, nouns, ...options } }, context) {
    const { categorizeDocuments, evaluateCategories } = await import('@weblode/corpus/categories');
    const { printCategorization, printEvaluation } = await import('../views/categories.js');
    const { access } = await import('node:fs/promises');
    const lists = [options.teachers, options.urls, options.visits].flatMap((path) => path ?? []);
    // A mistyped path should not leave an empty database behind.
    for (const path of lists) if (path !== '-') await access(path);
    const corpus = await context.openCorpus({ create: lists.length > 0 });
    const request: CategorizeOptions = {
      ...options,
      ...context.task,
      nouns: nouns || undefined,
      reasons: reasons ? REASONS_SHOWN : 0,
      onProblem({ outcome, message }) {
        if (outcome === 'failed') context.fail(message);
        else context.warn(message);
      },
    };
    if (evaluate) await printEvaluation(await evaluateCategories(corpus, request), context);
    else await printCategorization(await categorizeDocuments(corpus, request), request, context);
  },
});
