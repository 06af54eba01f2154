import { dirname } from 'node:path';
import { type Address, parseAddress, parseUrl, unwrapped } from './address.js';
import { problemReporter, quoted, type ReportProblem, type TableProblem } from './problem.js';
import { nameOf, plainName, type Schema } from './schema.js';
import { readTable } from './table.js';

/** A row that points at a document. */
export interface Entry {
  readonly line: number;
  /** The cell as written, which may be the id of a stored document. */
  readonly cell: string;
  /** Null if the cell is neither a URL nor a path. */
  readonly address: Address | null;
  /** The label of an example, or the visitor of a visit. Empty in a plain list. */
  readonly name: string;
}

export type ListSchema = Schema<'address' | 'name'>;

const ADDRESS_HEADINGS =
  'url urls uri link links address webaddress pageurl href path file seed seeds page website websites site sites domain host id アドレス'.split(
    ' ',
  );

export const ADDRESSES: ListSchema = {
  headings: { address: ADDRESS_HEADINGS, name: [] },
  required: [['address']],
  example: 'url',
  list: { address: 'address' },
};

export const LABELLED_EXAMPLES = listOf(
  'label labels category class topic tag ラベル カテゴリ カテゴリー 分類',
);
export const VISITS = listOf(
  'visitor visitorid user userid username client clientid session sessionid ip ユーザー',
);

function listOf(nameHeadings: string): ListSchema {
  const name = nameHeadings.split(' ');
  return {
    headings: { address: ADDRESS_HEADINGS, name },
    required: [['address'], ['name']],
    example: `${name[0]},url`,
    list: { address: 'address', other: 'name' },
  };
}

/** Streams a list of addresses, labelled examples or visits. A row with a cell missing is reported. */
export async function* readEntries(
  path: string,
  schema: ListSchema,
  report: ReportProblem,
): AsyncGenerator<Entry> {
  const [nameHeading] = schema.headings.name;
  for await (const { line, fields } of readTable(path, schema, report)) {
    const cell = unwrapped(nameOf(fields.address) ?? '');
    const name = plainName(unwrapped(nameOf(fields.name) ?? ''));
    if (cell === '') report('rejected', line, 'no URL.');
    else if (nameHeading && name === '')
      report('rejected', line, `no ${nameHeading} for ${quoted(cell)}.`);
    else if (name.includes('\n'))
      report('rejected', line, 'a quote is left open, and joins this line to the next.');
    else yield { line, cell, name, address: parseAddress(cell, dirname(path)) };
  }
}

/**
 * Reads the distinct web URLs of a list: one a line, or a column of a table. Show the user the
 * `problems`, which are the lines that gave none.
 *
 * @throws {RecordsError} `unreadable-file` or `ambiguous-table`.
 */
export async function readUrlList(
  path: string,
): Promise<{ urls: string[]; problems: TableProblem[] }> {
  const urls = new Set<string>();
  const problems: TableProblem[] = [];
  const report = problemReporter(path, (problem) => problems.push(problem));
  for await (const { line, fields } of readTable(path, ADDRESSES, report)) {
    const cell = nameOf(fields.address) ?? '';
    const url = parseUrl(cell);
    if (url) urls.add(url);
    else
      report('rejected', line, cell ? `${quoted(cell)} is not an http or https URL.` : 'no URL.');
  }
  return { urls: [...urls], problems };
}
