import { filterJob, type Input } from '@weblode/corpus/jobs';
import { type Report, type Row, summaryOf, totalsOf, warningsOf } from '@weblode/reports';
import { flagName } from '../../command.js';
import type { Context } from '../../context.js';
import { printable } from '../../terminal/text.js';
import { patternTable } from './pattern-table.js';

const CSV_FIELDS = [
  ...['rank', 'pattern', 'score', 'positives', 'negatives', 'exact', 'foldedUnder', 'example'],
  ...['exampleId', 'context', 'selector'],
];

export async function printReport(
  report: Report,
  flags: Matching,
  context: Context,
): Promise<void> {
  await printRows(report, context);
  for (const sentence of summaryOf(report, flags.label)) context.note(printable(sentence));
  for (const warning of warningsOf(report)) context.warn(warning);
  const command = filterCommandFor(report, flags);
  if (command) context.note(`To see the matches: ${printable(command)}`);
}

async function printRows(report: Report, context: Context): Promise<void> {
  const rows: readonly Row[] = report.rows;
  if (context.format === 'json') {
    await context.print(rows, { columns: [] });
  } else if (context.format === 'csv') {
    const records = rows.map(flatten);
    const fields = [
      ...CSV_FIELDS,
      ...['noise', 'precision', 'recall'].filter((name) => name in (records[0] ?? {})),
    ];
    await context.print(records, { fields, columns: [] });
  } else if (rows.length > 0) {
    await context.write(`${patternTable(rows, totalsOf(report)).join('\n')}\n\n`);
  }
}

function flatten(row: Row): Record<string, unknown> {
  const test = 'test' in row && { precision: row.test.precision, recall: row.test.recall };
  return { ...row, ...test, example: row.example?.text, exampleId: row.example?.id };
}

/** The flags that a filter needs to find what was counted. */
interface Matching extends Omit<Input<typeof filterJob.options>, 'pattern'> {
  label?: string;
  /** If it is not the default. */
  database?: string;
}

/** The command that lists what the report's filter or best pattern matches, quoted for a POSIX shell. */
export function filterCommandFor(report: Report, flags: Matching): string | undefined {
  const pattern = 'filter' in report ? report.filter : report.rows[0]?.pattern;
  if (!pattern) return undefined;
  const quote = (word: string): string =>
    /^[\w:./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  const given = Object.entries(filterJob.options).flatMap(([name, option]) =>
    [flags[name as keyof Matching] ?? []].flat().map((value) => {
      const shown = value === Infinity ? 'inf' : quote(String(value));
      return value === true ? flagName(name, option) : `${flagName(name, option)} ${shown}`;
    }),
  );
  const database = flags.database ? ['--db', quote(flags.database)] : [];
  return ['weblode filter', quote(pattern), ...given, ...database].join(' ');
}
