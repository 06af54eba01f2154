import { addressLikeness, parseUrl } from './address.js';
import type { ReportProblem } from './problem.js';
import type { Layout, Sample, Schema } from './schema.js';
import type { Cells } from './split.js';

type List<Field extends string> = NonNullable<Schema<Field>['list']>;

interface Guess<Field extends string> {
  readonly layout: Layout<Field>;
  /** How many of the sampled rows fit it. */
  readonly fitting: number;
}

/** Finds the columns of a list without a header by what they hold. Null if they are unclear. */
export function guessListLayout<Field extends string>(
  samples: readonly Sample[],
  list: List<Field>,
  report: ReportProblem,
): Layout<Field> | null {
  const tabbed = samples[0].rows;
  const lines = tabbed.map(({ line, cells }) => ({ line, cells: [cells.join('\t')] }));
  const fallback: Sample = list.other
    ? {
        separator: ' ',
        rows: lines.map(({ line, cells }) => ({ line, cells: splitAtAddress(cells[0]) })),
      }
    : { separator: '\n', rows: lines };
  const splitting = samples.filter(({ rows }) => mostly(rows, ({ cells }) => cells.length > 1));
  const candidates = splitting.filter((sample) => list.other || !cutsUrls(sample, lines, report));
  const [best] = [...candidates, ...(list.other || candidates.length === 0 ? [fallback] : [])]
    .flatMap((sample) => guessColumns(sample, list) ?? [])
    .sort((a, b) => b.fitting - a.fitting);
  return best?.layout ?? null;
}

/** Splits `Home and garden  example.com` before or after its address, which is at one end. */
export function splitAtAddress(line: string): string[] {
  const words = line.trim().split(/\s+/);
  if (words.length < 3) return words;
  const last = words[words.length - 1];
  return addressLikeness(words[0]) > addressLikeness(last)
    ? [words[0], words.slice(1).join(' ')]
    : [words.slice(0, -1).join(' '), last];
}

/** Whether most of the rows that hold an address pass. Titles and notes have no say. */
function mostly(rows: readonly Cells[], passes: (row: Cells) => boolean): boolean {
  const data = rows.filter(({ cells }) => cells.some((cell) => addressLikeness(cell) > 0));
  return data.filter(passes).length > data.length / 2;
}

/** Commas and semicolons are legal in a URL, so lines that are whole URLs are left whole. */
function cutsUrls({ separator }: Sample, lines: readonly Cells[], report: ReportProblem): boolean {
  const isOneUrl = ({ cells: [line] }: Cells): boolean =>
    !/[\s"]/.test(line) && !line.endsWith(separator) && parseUrl(line) !== null;
  const split = lines.filter(
    ({ cells: [line] }) => line.includes(separator) && addressLikeness(line) > 0,
  );
  if (split.length === 0 || !split.every(isOneUrl)) return false;
  const cause = `"${separator}" is read as part of the URLs. If it divides columns, add a header such as "url${separator}note".`;
  report('notice', split[0].line, cause);
  return true;
}

function guessColumns<Field extends string>(
  { separator, rows }: Sample,
  list: List<Field>,
): Guess<Field> | null {
  const address = addressColumn(rows);
  if (address === null) return null;
  const data = rows.filter(({ cells }) => addressLikeness(cells[address] ?? '') > 0);
  const columns = new Map([[list.address, address]]);
  let fitting = data.length;
  if (list.other) {
    const others = columnsOf(data).filter(
      (column) => column !== address && mostly(data, ({ cells }) => Boolean(cells[column])),
    );
    if (others.length !== 1) return null;
    columns.set(list.other, others[0]);
    // Spaces also divide "news, example.com", but leave its comma behind.
    fitting = data.filter(({ cells }) => cells[others[0]] && !/[,;|]$/.test(cells[0])).length;
  }
  const width = medianWidth(data);
  const layout = {
    separator,
    headings: [],
    columns,
    width,
    headerLine: 0,
    firstLine: data[0].line,
  };
  return { layout, fitting };
}

/** The one column that looks most like addresses. */
function addressColumn(rows: readonly Cells[]): number | null {
  const scores = columnsOf(rows).map((column) =>
    rows.reduce((sum, { cells }) => sum + addressLikeness(cells[column] ?? ''), 0),
  );
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  const column = scores.indexOf(best);
  return best > 0 && scores.lastIndexOf(best) === column ? column : null;
}

function columnsOf(rows: readonly Cells[]): number[] {
  return Array.from({ length: Math.max(...rows.map(({ cells }) => cells.length)) }, (_, i) => i);
}

function medianWidth(rows: readonly Cells[]): number {
  const widths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
  return widths[(widths.length - 1) >> 1];
}
