import { coverJob, filterJob, flag, type Input, mineJob, text } from '@weblode/corpus/jobs';
import type { FilterMatch } from '@weblode/corpus/mining';
import {
  patternReportHtml,
  type Report,
  type Row,
  summaryOf,
  totalsOf,
  warningsOf,
} from '@weblode/reports';
import { defineCommand, flagName, jobCommand } from '../command.js';
import type { Context } from '../context.js';
import { UsageError } from '../failure.js';
import { markedLine, patternTable } from '../terminal/patterns.js';
import { counted, cyan, dim, formatCount, printable, shellQuoted } from '../terminal/text.js';

const CSV_FIELDS = [
  ...['rank', 'pattern', 'score', 'positives', 'negatives', 'exact', 'foldedUnder', 'example'],
  ...['exampleId', 'context', 'selector'],
];
const MOST_LABELS = 10;
const MOST_TEXT_WIDTH = 300;
const LAYOUT_TAGS = new Set(['html', 'head', 'body', 'div', 'span', 'tbody', 'tr']);

export const mineCommand = defineCommand({
  ...mineJob,
  options: {
    ...mineJob.options,
    cover: { ...flag(coverJob.summary), conflicts: ['separate', 'noise'] },
    test: { ...coverJob.options.test, needs: 'cover' },
    label: { ...coverJob.options.label, needs: 'cover' },
    html: text('FILE', 'Also write a report with a plot'),
  },
  examples: [
    `weblode mine --positive 'url:*/sql-*'`,
    'weblode mine --keyword reverb --against delay --html reverb.html',
    'weblode mine --positive label:course --negative label:other --cover --label course',
  ],
  async run({ cover, html, ...input }, context) {
    if (input.positive === undefined && input.keyword === undefined) {
      throw new UsageError(
        'Say which pages to describe, with --positive SELECTOR or --keyword PHRASE.',
      );
    }
    const report = await (cover ? coverJob : mineJob).run(input, context);
    const isDefault = context.database === (process.env.WEBLODE_DB || 'weblode.db');
    const database = isDefault ? undefined : context.location;
    await printRows(report, context);
    for (const sentence of summaryOf(report, input.label)) context.note(printable(sentence));
    for (const warning of warningsOf(report)) context.warn(warning);
    const command = filterCommandFor(report, { ...input, database });
    if (command) context.note(`To see the matches: ${printable(command)}`);
    const page = { label: input.label, command: filterCommandFor(report, input) };
    await context.saveReport(html, () => patternReportHtml(report, page));
  },
});

export const filterCommand = jobCommand(filterJob, {
  operand: 'pattern',
  examples: [
    `weblode filter 'h2 # local ~ search'`,
    `weblode filter 'syllabus | h1 # fall' --where label:course --csv`,
    `weblode filter '.price # usd' --classes`,
  ],
  print: printMatches,
});

async function printRows(report: Report, context: Context): Promise<void> {
  const rows: readonly Row[] = report.rows;
  if (context.format === 'json') await context.print(rows);
  else if (context.format === 'csv') {
    const records = rows.map(flatten);
    const extra = ['noise', 'precision', 'recall'].filter((name) => name in (records[0] ?? {}));
    await context.print(records, { fields: [...CSV_FIELDS, ...extra] });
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
  /** If it is not the default. */
  database?: string;
}

/** The command that lists what the report's filter or best pattern matches, quoted for a POSIX shell. */
function filterCommandFor(report: Report, flags: Matching): string | undefined {
  const pattern = 'filter' in report ? report.filter : report.rows[0]?.pattern;
  if (!pattern) return undefined;
  const quote = (word: string): string => (/^[\w:./-]+$/.test(word) ? word : shellQuoted(word));
  const given = Object.entries(filterJob.options).flatMap(([name, option]) =>
    [flags[name as keyof Matching] ?? []].flat().map((value) => {
      const shown = value === Infinity ? 'inf' : quote(String(value));
      return value === true ? flagName(name, option) : `${flagName(name, option)} ${shown}`;
    }),
  );
  const database = flags.database ? ['--db', quote(flags.database)] : [];
  return ['weblode filter', quote(pattern), ...given, ...database].join(' ');
}

/** Prints matches under their pages, and then how many pages of each label had any. */
async function printMatches(
  matches: AsyncIterable<FilterMatch>,
  context: Context,
  input: Input<typeof filterJob.options>,
): Promise<void> {
  const labels = await (await context.openCorpus()).store.documents.tally('label', input);
  const pagesByLabel = new Map<string | null, number>();
  let current: string | undefined;
  let isNewPage = false;
  async function* tallied(): AsyncGenerator<FilterMatch> {
    for await (const match of matches) {
      isNewPage = match.id !== current;
      current = match.id;
      if (isNewPage) pagesByLabel.set(match.label, (pagesByLabel.get(match.label) ?? 0) + 1);
      yield match;
    }
  }
  const texts = await context.print(tallied(), {
    fields: ['id', 'path', 'text'],
    render: (match) => (isNewPage ? `${cyan(printable(match.id))}\n` : '') + lineOf(match),
  });

  const pages = [...pagesByLabel.values()].reduce((sum, count) => sum + count, 0);
  const selected = labels.reduce((sum, { count }) => sum + count, 0);
  const total = counted(selected, 'page');
  if (texts === 0) return context.note(`Nothing matches on any of ${total}.`);
  context.note(`${counted(texts, 'text')} on ${formatCount(pages)} of ${total}.`);
  if (labels.length < 2 || labels.length > MOST_LABELS) return;
  const shares = labels.map(({ value, count }) => {
    const matched = formatCount(pagesByLabel.get(value) ?? 0);
    return `${printable(value ?? 'no label')} ${matched} of ${formatCount(count)}`;
  });
  context.note(`By label: ${shares.join(', ')}.`);
}

/** `--json` and `--csv` have the whole path and text. */
function lineOf(match: FilterMatch): string {
  const tags = match.path.split(' ').filter((tag) => !LAYOUT_TAGS.has(tag));
  const path = tags.length > 0 ? `${dim(printable(tags.join(' ')))}  ` : '';
  return `  ${path}${markedLine(match, MOST_TEXT_WIDTH)}`;
}
