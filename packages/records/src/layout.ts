import { addressLikeness, parseUrl } from './address.js';
import { quoted, RecordsError, type ReportProblem } from './problem.js';
import {
  hasRequired,
  type Layout,
  matchColumns,
  plainHeading,
  type Sample,
  type Schema,
} from './schema.js';
import { type Cells, isBlank, RowSplitter, SEPARATOR_LINE } from './split.js';

const SEPARATORS = ['\t', ',', ';', '|'];
const SAMPLED_ROWS = 200;
const MOST_TITLE_ROWS = 30;

/**
 * Works out the separator and the columns from the start of a file. Null if it has no rows.
 *
 * @throws {RecordsError} `ambiguous-table` if that takes a guess that could be wrong unnoticed.
 */
export function detectLayout<Field extends string>(
  head: string,
  schema: Schema<Field>,
  file: { readonly path: string; readonly report: ReportProblem },
): Layout<Field> | null {
  const declared = SEPARATOR_LINE.exec(head)?.[1];
  const samples = (declared ? [declared] : SEPARATORS).map((separator) => {
    const splitter = new RowSplitter(separator);
    const rows = [...splitter.push(head), ...splitter.end()].slice(declared ? 1 : 0);
    return { separator, rows: rows.filter((row) => !isBlank(row)).slice(0, SAMPLED_ROWS) };
  });
  if (samples.some(({ rows }) => rows.length === 0)) return null;

  const layout =
    bestHeader(samples, schema, file.path) ??
    (schema.list && guessListLayout(samples, schema.list, file.report));
  if (layout) return layout;
  const { line, cells } = samples[0].rows[0];
  throw new RecordsError(
    'ambiguous-table',
    `${file.path}, line ${line}: cannot tell which column is which in ${quoted(cells.join(' '))}. ${adviceOn(schema)}`,
  );
}

/** The file may well have a header, with other words in it than we know. */
function adviceOn<Field extends string>({ required, headings, example }: Schema<Field>): string {
  const needed = required.map((group) =>
    group.map((field) => `"${headings[field][0]}"`).join(' or '),
  );
  return `It needs a header with ${needed.join(' and ')}, such as "${example}".`;
}

/** The header that names most fields, so that a title which reads "Text" is not taken for it. */
function bestHeader<Field extends string>(
  samples: readonly Sample[],
  schema: Schema<Field>,
  path: string,
): Layout<Field> | undefined {
  const layouts = samples
    .flatMap((sample) => headersIn(sample, schema))
    .sort(
      (a, b) => b.columns.size - a.columns.size || a.headerLine - b.headerLine || b.width - a.width,
    );
  const best = layouts.at(0);
  if (!best) return undefined;
  const names = best.headings.map(plainHeading);
  for (const column of best.columns.values()) {
    if (names.lastIndexOf(names[column]) === column) continue;
    throw new RecordsError(
      'ambiguous-table',
      `${path}, line ${best.headerLine}: two columns are headed ${quoted(best.headings[column])}. Rename or remove one.`,
    );
  }
  // A lone heading may be a title: "Websites", above rows of several columns.
  if (best.width === 1 && schema.list) return undefined;
  return best.width === 1 ? { ...best, separator: '\n' } : best;
}

function headersIn<Field extends string>(
  { separator, rows }: Sample,
  schema: Schema<Field>,
): Layout<Field>[] {
  const layouts: Layout<Field>[] = [];
  for (const { line, cells } of rows.slice(0, MOST_TITLE_ROWS)) {
    const columns = matchColumns(cells, schema);
    if (!hasRequired(columns, schema)) continue;
    const position = { headerLine: line, firstLine: line + 1 };
    layouts.push({ separator, headings: cells, columns, width: cells.length, ...position });
  }
  return layouts;
}

type List<Field extends string> = NonNullable<Schema<Field>['list']>;

interface Guess<Field extends string> {
  readonly layout: Layout<Field>;
  /** How many of the sampled rows fit it. */
  readonly fitting: number;
}

/** Finds the columns of a list without a header by what they hold. Null if they are unclear. */
function guessListLayout<Field extends string>(
  samples: readonly Sample[],
  list: List<Field>,
  report: ReportProblem,
): Layout<Field> | null {
  const tabbed = samples[0].rows;
  const lines = tabbed.map(({ line, cells }) => ({ line, cells: [cells.join('\t')] }));
  const spaced = lines.map(({ line, cells }) => ({ line, cells: splitAtAddress(cells[0]) }));
  const fallback = list.other ? { separator: ' ', rows: spaced } : { separator: '\n', rows: lines };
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
  const shape = { separator, headings: [], columns, width: medianWidth(data) };
  return { layout: { ...shape, headerLine: 0, firstLine: data[0].line }, fitting };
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
