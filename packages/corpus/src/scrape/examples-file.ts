import { dirname } from 'node:path';
import { nameOf, problemReporter, readTable } from '@weblode/records';
import type { Row, Value } from '@weblode/scrape';
import { CorpusError } from '../errors.js';

/** Some of the values on a page. */
export interface ExampleRow {
  /** The page's id, or the end of it. Without one, the page that has the values is looked for. */
  id?: string;
  fields: Row;
  /** Where a relative path starts from, besides the working folder. */
  folder?: string;
}

const EXAMPLES = {
  headings: { id: ['id', 'url', 'page', 'file', 'path'] },
  required: [['id']] as const,
  example: 'id,name,price',
};

/**
 * Reads a table with an `id` column and a column for each field, or what `scrape` itself wrote. An
 * empty cell says nothing; null or `[]` says that the page has no such value.
 *
 * @throws {CorpusError} `malformed-file`
 */
export async function readExamples(path: string): Promise<ExampleRow[]> {
  const report = problemReporter(path, (it) => it.kind === 'rejected' && refuse(it.message));
  const rows: ExampleRow[] = [];
  for await (const { line, fields, others } of readTable(path, EXAMPLES, report)) {
    const cells = others.flatMap(([name, cell]): (readonly [string, unknown])[] =>
      name === 'fields' && cell && typeof cell === 'object' && !Array.isArray(cell)
        ? Object.entries(cell)
        : [[name.trim(), cell]],
    );
    const values = cells
      .filter(([, cell]) => cell !== undefined && (typeof cell !== 'string' || cell.trim() !== ''))
      .map(([name, cell]) => {
        const fault = `${path}, line ${line}: ${name} must be a text or a list of texts.`;
        return [name, valueOfCell(cell, () => refuse(fault))];
      });
    const id = nameOf(fields.id) ?? refuse(`${path}, line ${line}: There is no id.`);
    if (values.length > 0)
      rows.push({ id, fields: Object.fromEntries(values), folder: dirname(path) });
  }
  return rows.length > 0
    ? rows
    : refuse(`${path} has no examples. It needs an id column, and a column for each field.`);
}

function refuse(message: string): never {
  throw new CorpusError('malformed-file', message);
}

function valueOfCell(cell: unknown, refuse: () => never): Value {
  if (cell === null) return null;
  if (Array.isArray(cell))
    return cell.filter((item) => item !== '').map((item) => nameOf(item) ?? refuse());
  const isList =
    typeof cell === 'string' &&
    /^\[\s*(?:"(?:[^"\\]|\\["\\/n])*"\s*(?:,\s*(?=")|(?=\])))*\]$/.test(cell);
  return isList ? JSON.parse(cell.replace(/\s/g, ' ')) : (nameOf(cell) ?? refuse());
}

/**
 * Reads `FIELD=VALUE` pairs. If every field is given as often, each time is another example;
 * otherwise a field that repeats has several values.
 *
 * @throws {CorpusError} `invalid-option`
 */
export function examplesFromPairs(pairs: readonly string[], id?: string): ExampleRow[] {
  const values = new Map<string, string[]>();
  for (const pair of pairs) {
    const [, name, value] = /^\s*([^=]*[^=\s])\s*=\s*(\S.*)$/s.exec(pair) ?? [];
    if (!name)
      throw new CorpusError(
        'invalid-option',
        "An example is a name and a value, as in price='12.50'.",
      );
    values.set(name, [...(values.get(name) ?? []), value.trim()]);
  }
  const entries = [...values];
  const [[, first]] = entries;
  const rowOf = (pick: (texts: string[]) => Value): ExampleRow => ({
    id,
    fields: Object.fromEntries(entries.map(([name, texts]) => [name, pick(texts)])),
  });
  return entries.every(([, texts]) => texts.length === first.length)
    ? first.map((_, at) => rowOf((texts) => texts[at]))
    : [rowOf((texts) => (texts.length > 1 ? texts : texts[0]))];
}
