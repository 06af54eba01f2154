import { categorizeJob, evaluateJob, flag } from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';

export const categorizeCommand = defineCommand({
  ...categorizeJob,
  options: { ...categorizeJob.options, evaluate: flag(evaluateJob.summary) },
  examples: [
    'weblode categorize --teachers teachers.tsv --urls urls.txt --csv > categories.csv',
    'weblode categorize --evaluate',
    'weblode categorize --model topics.json --visits visits.csv --by site --min-confidence 0.5',
  ],
  async run({ evaluate, ...input }, context) {
    const { printCategorization, printEvaluation } = await import('../views/categories.js');
    if (evaluate) await printEvaluation(await evaluateJob.run(input, context), context);
    else await printCategorization(await categorizeJob.run(input, context), input, context);
  },
});
