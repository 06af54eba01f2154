import { RecordsError } from './errors.js';
import { guessListLayout } from './list-layout.js';
import { quoted, type ReportProblem } from './problem.js';
import {
  hasRequired,
  type Layout,
  matchColumns,
  plainHeading,
  type Sample,
  type Schema,
} from './schema.js';
import { SEPARATOR_LINE } from './separator.js';
import { isBlank, RowSplitter } from './split.js';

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
