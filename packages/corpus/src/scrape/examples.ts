import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { nameOf, problemReporter, readTable, withoutPasswords } from '@weblode/records';
import {
  countValues,
  type Example,
  likeliestPage,
  type Page,
  type Row,
  type Value,
} from '@weblode/scrape';
import type { Corpus, TaskOptions, Where } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { Best, loadPages } from './pages.js';

/** Some of the values on a page. */
export interface ExampleRow {
  /** The page's id, or the end of it. Without one, the page that has the values is looked for. */
  id?: string;
  fields: Row;
  /** Where a relative path starts from, besides the working folder. */
  folder?: string;
}

const RIVALS = 6;
const NO_PAIR = "An example is a name and a value, as in price='12.50'.";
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
    if (!name) throw new CorpusError('invalid-option', NO_PAIR);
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

/** Finds the stored page that each example is from. @throws {CorpusError} `not-found` */
export async function placeExamples(
  corpus: Corpus,
  rows: readonly ExampleRow[],
  options: Where & TaskOptions,
): Promise<Example[]> {
  const unplaced = rows.filter(({ id }) => id === undefined);
  const found = await searchFor(corpus, unplaced, options);
  const named = new Map<string, Page>();
  const examples: Example[] = [];
  for (const row of rows) {
    const { id, folder, fields } = row;
    if (id !== undefined && !named.has(id))
      named.set(id, await pageNamed(corpus, id.trim(), folder));
    const page = id === undefined ? found[unplaced.indexOf(row)] : (named.get(id) as Page);
    examples.push({ page, fields });
  }
  return examples;
}

async function pageNamed(corpus: Corpus, name: string, folder = '.'): Promise<Page> {
  const url = URL.canParse(name) ? new URL(name).href.replace(/#.*/, '') : undefined;
  const spellings = url?.startsWith('file:///')
    ? [fileURLToPath(url)]
    : url
      ? [url, url.replace(/\/?$/, (slash) => (slash ? '' : '/'))]
      : [resolve(folder, name), resolve(name)];
  const [page] = await loadPages(corpus, [name, ...spellings]);
  if (page) return page;

  const end = name.replaceAll('\\', '/').replace(/^(?:https?:)?(?:\.{0,2}\/)+|#.*/g, '');
  const ids: string[] = [];
  const escaped = end.replace(/[^!-~]+/gu, (text) => new URL(`x:/${text}.`).pathname.slice(1, -1));
  for (const glob of new Set([`*/${end}`, `*/${end}/`, `*/${escaped}`])) {
    for await (const { id } of corpus.store.documents.read({ where: [`url:${glob}`], limit: 2 }))
      ids.push(id);
  }
  if (ids.length === 1) return (await loadPages(corpus, ids))[0];
  const cause =
    ids.length > 1
      ? `could be ${ids[0]} or ${ids[1]}. Give more of its id`
      : 'is not stored. Crawl or add it first';
  throw new CorpusError('not-found', `The page ${withoutPasswords(name)} ${cause}.`);
}

async function searchFor(
  corpus: Corpus,
  examples: readonly ExampleRow[],
  { where, not, signal }: Where & TaskOptions,
): Promise<Page[]> {
  if (examples.length === 0) return [];
  const { documents } = corpus.store;
  const rows = examples.map(({ fields }) => fields);
  const rivals = rows.map(() => new Best<string>(RIVALS));
  for await (const { id, text, title } of documents.read({ where, not, parts: ['text'] })) {
    signal?.throwIfAborted();
    const counts = countValues(text, rows);
    const inTitle = countValues(title ?? '', rows);
    for (const [at, count] of counts.entries()) {
      // Among pages with as many values: one named after them, the more briefly the better, or else one with every example.
      const named = 0.5 + 0.4 / ((title?.length ?? 0) + 1);
      const titled = inTitle[at] > 0 ? named : 0.1 * Number(!counts.includes(0));
      if (count + inTitle[at] > 0) rivals[at].offer(id, count + titled);
    }
  }
  const pages: Page[] = [];
  for (const [at, row] of rows.entries()) {
    let best = likeliestPage(row, await loadPages(corpus, rivals[at].items));
    // Values that are all links or attributes are in no page's text, and nor are mistyped ones.
    for await (const page of best ? [] : documents.read({ where, not, parts: ['tree'] })) {
      signal?.throwIfAborted();
      const found = likeliestPage(row, [page]);
      if (found && found.rating > (best?.rating ?? -1)) best = found;
      if (best?.hasAll) break;
    }
    pages.push(best?.page as Page);
  }
  return pages;
}
