import type {
  Categorization,
  CategorizeOptions,
  CategoryRow,
  Evaluation,
  Reason,
  VisitShare,
} from '@weblode/corpus/categories';
import { categorizeJob, evaluateJob, flag } from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';
import type { Context } from '../context.js';
import { type Columns, type Layout, tableLines } from '../terminal/rows.js';
import { bar, counted, formatCount, percent, printable } from '../terminal/text.js';

const NONE = '(none)';
const MISTAKES_SHOWN = 10;

const VISITS: Layout<VisitShare> = {
  columns: [
    'visitor',
    { heading: 'category', value: (row) => row.category ?? NONE },
    'visits',
    { heading: 'share', value: (row) => percent(row.share), align: 'right' },
    { heading: '', value: (row) => bar(row.share, 20) },
  ],
};

export const categorizeCommand = defineCommand({
  ...categorizeJob,
  options: { ...categorizeJob.options, evaluate: flag(evaluateJob.summary) },
  examples: [
    'weblode categorize --teachers teachers.tsv --urls urls.txt --csv > categories.csv',
    'weblode categorize --evaluate',
    'weblode categorize --model topics.json --visits visits.csv --by site --min-confidence 0.5',
  ],
  async run({ evaluate, ...input }, context) {
    if (evaluate) return printEvaluation(await evaluateJob.run(input, context), context);
    const result = await categorizeJob.run(input, context);
    if (result.visits) await context.print(result.visits, VISITS);
    else await context.print(result.rows, rowLayout(input));
    context.note(describeCounts(result, input.by === 'site' ? 'site' : 'document'));
  },
});

function rowLayout({ by, urls, reasons }: CategorizeOptions): Layout<CategoryRow> {
  const fields: (keyof CategoryRow)[] = ['id', 'category', 'confidence'];
  const columns: Columns<CategoryRow>[number][] = [
    { heading: 'category', value: (row) => row.category ?? NONE },
    { heading: 'confidence', value: (row) => row.confidence.toFixed(2), align: 'right' },
    { heading: by === 'site' ? 'site' : 'id', value: (row) => row.id },
  ];
  if (by === 'site') {
    fields.push('pages');
    columns.push('pages');
  } else if (urls) fields.push('listed');
  if (reasons) {
    fields.push('reasons');
    columns.push({ heading: 'reasons', value: (row) => row.reasons?.map(inWords).join(', ') });
  }
  return { fields, columns };
}

function inWords(reason: Reason): string {
  return 'word' in reason ? reason.word : `${percent(reason.similarity)} like ${reason.teacher}`;
}

function describeCounts({ categories, rows }: Categorization, unit: string): string {
  if (rows.length === 0)
    return `Learned ${categories.length} categories, but found nothing to sort.`;
  const without = rows.filter(({ category }) => category === null).length;
  const counts = [...categories, { name: 'no category', count: without }]
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ name, count }) => `${printable(name)} ${formatCount(count)}`);
  return `Categorised ${counted(rows.length, unit)}: ${counts.join(', ')}.`;
}

async function printEvaluation(evaluation: Evaluation, context: Context): Promise<void> {
  const { categories, confusion } = evaluation;
  if (context.format === 'csv') {
    const rows = categories.map((category, i) => ({
      ...category,
      ...Object.fromEntries(categories.map(({ name }, j) => [`as ${name}`, confusion[i][j]])),
    }));
    await context.print(rows);
  } else await context.print([evaluation], { render: renderEvaluation });
}

function renderEvaluation(evaluation: Evaluation): string {
  const { accuracy, tested, categories, confusion, mistakes } = evaluation;
  const share = (value: number | null): string => (value === null ? '' : percent(value));
  const numbers = [...categories.keys()];
  const matrix = tableLines(numbers, [
    { heading: '', value: (i) => i + 1 },
    { heading: 'label', value: (i) => categories[i].name },
    { heading: 'precision', value: (i) => share(categories[i].precision), align: 'right' },
    { heading: 'recall', value: (i) => share(categories[i].recall), align: 'right' },
    ...numbers.map((j) => ({ heading: `→${j + 1}`, value: (i: number) => confusion[i][j] })),
  ]);
  const wrong = tableLines(mistakes.slice(0, MISTAKES_SHOWN), [
    'label',
    { heading: 'taken for', value: (row) => row.category },
    'id',
  ]);
  const more = mistakes.length - MISTAKES_SHOWN;
  return [
    `Accuracy ${percent(accuracy, 1)} on ${counted(tested, 'labelled example')}, by cross-validation.`,
    '',
    ...matrix,
    ...(mistakes.length > 0 ? ['', ...wrong] : []),
    ...(more > 0 ? [`and ${formatCount(more)} more; --json lists all.`] : []),
  ].join('\n');
}
