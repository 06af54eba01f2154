import { stat } from 'node:fs/promises';
import {
  type Entry,
  type ListSchema,
  problemReporter,
  type ReportProblem,
  readEntries,
} from '@weblode/records';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { addFiles } from '../files/add.js';
import { asWarc } from '../ingest/archived-pages.js';
import type { CategorizeOptions } from './options.js';

/** The rows of a list that are alike, as one. */
export interface Listed extends Entry {
  times: number;
  /** The stored document that it names, or null if there is none to be had. */
  id: string | null;
}

export interface List {
  readonly path: string;
  readonly rows: readonly Listed[];
  readonly report: ReportProblem;
}

/** Null without a path. No row has an id yet. */
export async function readList(
  path: string | undefined,
  schema: ListSchema,
  { onProblem, signal }: CategorizeOptions,
): Promise<List | null> {
  if (path === undefined) return null;
  const report = problemReporter(path, ({ kind, message }) =>
    onProblem?.({ outcome: kind === 'rejected' ? 'failed' : 'warning', message }),
  );
  const rows = new Map<string, Listed>();
  for await (const entry of readEntries(path, schema, report)) {
    signal?.throwIfAborted();
    const key = `${entry.name}\n${entry.cell}`;
    const row = rows.get(key) ?? { ...entry, times: 0, id: null };
    row.times++;
    rows.set(key, row);
  }
  if (rows.size === 0) throw new CorpusError('malformed-file', `${path} lists nothing.`);
  return { path, rows: [...rows.values()], report };
}

/** Fetches what is missing and fills in the ids. An address that fails is reported once. */
export async function resolveIds(
  corpus: Corpus,
  list: List | null,
  options: CategorizeOptions,
): Promise<void> {
  if (!list) return;
  const outcomeOf = await collect(corpus, list.rows, options);
  const reported = new Set<string>();
  for (const row of list.rows) {
    const outcome = outcomeOf(row);
    if ('id' in outcome) row.id = outcome.id;
    else if (!reported.has(row.cell))
      list.report('rejected', row.line, `${row.cell}: ${outcome.reason}`);
    reported.add(row.cell);
  }
}

type Outcome = { id: string } | { reason: string };

/** Stores what the entries name, unless it is stored, and tells what came of each. */
async function collect(
  corpus: Corpus,
  entries: readonly Entry[],
  options: CategorizeOptions,
): Promise<(entry: Entry) => Outcome> {
  const stored = await storedAmong(corpus, entries);
  const wanted = (kind: 'url' | 'path'): string[] => {
    const locations = entries.flatMap(({ cell, address }) => {
      if (address?.kind !== kind) return [];
      // A file is looked at again, since that costs nothing if it has not changed.
      if (kind === 'path' && cell === address.location) return cell;
      return stored.has(cell) || (kind === 'url' && stored.has(address.location))
        ? []
        : address.location;
    });
    return [...new Set(locations)];
  };
  const outcomes = new Map([
    ...(await addPaths(corpus, wanted('path'), options)),
    ...(await fetchPages(corpus, wanted('url'), options)),
  ]);
  return ({ cell, address }: Entry): Outcome => {
    if (stored.has(cell)) return { id: cell };
    if (!address) return { reason: 'not a URL, a file, or the id of a stored document.' };
    const { location } = address;
    return stored.has(location)
      ? { id: location }
      : (outcomes.get(location) ?? { reason: 'not read.' });
  };
}

async function storedAmong({ store }: Corpus, entries: readonly Entry[]): Promise<Set<string>> {
  const ids = new Set(entries.flatMap(({ cell, address }) => [cell, address?.location ?? cell]));
  const stored = new Set<string>();
  for await (const { id } of store.documents.getMany([...ids])) stored.add(id);
  return stored;
}

async function addPaths(
  corpus: Corpus,
  paths: readonly string[],
  { signal, onProgress }: CategorizeOptions,
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  const files: string[] = [];
  for (const path of paths) {
    if ((await stat(path).catch(() => null))?.isDirectory()) {
      outcomes.set(path, { reason: 'a folder. List its files instead.' });
    } else if (asWarc(path)) {
      outcomes.set(path, { reason: 'a WARC file. Add it, and list its URLs instead.' });
    } else {
      outcomes.set(path, { id: path });
      files.push(path);
    }
  }
  if (files.length === 0) return outcomes;
  await addFiles(corpus, files, {
    signal,
    onProgress,
    onProblem({ path, outcome, message }) {
      if (outcome !== 'warning') outcomes.set(path, { reason: message });
    },
  });
  return outcomes;
}

async function fetchPages(
  corpus: Corpus,
  urls: readonly string[],
  { delay, allowPrivate, retry = false, signal, onProgress }: CategorizeOptions,
): Promise<Map<string, Outcome>> {
  if (urls.length === 0) return new Map();
  // Imported here so that categorising what is stored loads no HTTP client.
  const { fetchUrls } = await import('../crawl/index.js');
  const destinations = await fetchUrls(corpus, urls, {
    delay,
    allowPrivate,
    retryFailures: retry,
    signal,
    onProgress,
  });
  return new Map(
    destinations.map(({ id, message }, i) => [
      urls[i],
      id === null ? { reason: `${message}.` } : { id },
    ]),
  );
}
