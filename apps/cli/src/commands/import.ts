import { defineCommand } from '../command.js';
import { label } from '../options.js';
import { describeSummary, requireSomePath } from './add.js';

export const importCommand = defineCommand({
  name: 'import',
  summary: 'Store records from JSON Lines, CSV or TSV, or pages from WARC; gzip too',
  operands: '<file...>',
  options: { label },
  examples: [
    'weblode import reviews.csv posts.jsonl.gz',
    'weblode import crawl.warc.gz --label archive',
  ],
  async run({ operands, options }, context) {
    const { importFiles } = await import('@weblode/corpus/import');
    if (!operands.includes('-')) await requireSomePath(operands);
    const corpus = await context.openCorpus({ create: true });
    const summary = await importFiles(corpus, operands, {
      ...context.task,
      label: options.label,
      onProblem({ outcome, message }) {
        if (outcome === 'failed') context.fail(message);
        else context.warn(message);
      },
    });
    context.note(describeSummary(summary, corpus.location));
    if (context.format !== 'table') await context.print([summary], { columns: [] });
  },
});
