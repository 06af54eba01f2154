// Finds the stored page that each example is from.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withoutPasswords } from '@weblode/records';
import { countValues, type Example, likeliestPage, type Page } from '@weblode/scrape';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import type { Where } from '../selection.js';
import type { TaskOptions } from '../task.js';
import type { ExampleRow } from './examples-file.js';
import { Best, loadPages } from './pages.js';

const RIVALS = 6;

/** @throws {CorpusError} `not-found` */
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
    examples.push({
      page: id === undefined ? found[unplaced.indexOf(row)] : (named.get(id) as Page),
      fields,
    });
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
  for (const glob of new Set([
    `*/${end}`,
    `*/${end}/`,
    `*/${end.replace(/[^!-~]+/gu, (text) => new URL(`x:/${text}.`).pathname.slice(1, -1))}`,
  ])) {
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
      const titled =
        inTitle[at] > 0
          ? 0.5 + 0.4 / ((title?.length ?? 0) + 1)
          : 0.1 * Number(!counts.includes(0));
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
