import { defineCommand } from '../command.js';
import { matching } from '../mining-options.js';

export const filterCommand = defineCommand({
  name: 'filter',
  summary: 'List the texts that a pattern matches',
  operands: '<pattern>',
  options: matching,
  examples: [
    `weblode filter 'h2 # local ~ search'`,
    `weblode filter 'syllabus | h1 # fall' --where label:course --csv`,
    `weblode filter '.price # usd' --classes`,
  ],
  async run({ operands: [pattern], options }, context) {
    const { filter } = await import('@weblode/corpus/mining');
    const { printMatches } = await import('../views/mining/matches.js');
    const corpus = await context.openCorpus();
    const matches = filter(corpus, pattern, { ...options, ...context.task });
    const labels = await corpus.store.documents.tally('label', options);
    await printMatches(matches, labels, context);
  },
});
