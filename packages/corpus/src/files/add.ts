import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Corpus, TaskOptions } from '../corpus.js';
import { archivedPages, asWarc } from '../ingest/archived-pages.js';
import { isBrief } from '../ingest/pack.js';
import {
  type Item,
  type SourceFile,
  type StoreOptions,
  type StoreSummary,
  storeAll,
} from '../ingest/store-all.js';
import { findDeleted, isSameRevision, type ListedFile, listFiles } from './list.js';

/** An empty file takes as long as this many bytes of a page do. */
const OVERHEAD_OF_FILE = 4000;

export interface AddOptions extends TaskOptions, StoreOptions {}

export type AddSummary = StoreSummary & { gone: number };

/**
 * Stores files, and the files under folders, with their absolute paths as ids. A file that has
 * not changed since it was stored is not read again, so a stopped run carries on where it was.
 * One that has been deleted from a folder is marked as gone. A WARC file is stored as its pages.
 */
export async function addFiles(
  corpus: Corpus,
  paths: readonly string[],
  options: AddOptions = {},
): Promise<AddSummary> {
  const unreadable: [path: string, message: string, named: boolean][] = [];
  const listing = await listFiles(paths, {
    signal: options.signal,
    onUnreadable: (...fault) => unreadable.push(fault),
  });
  const files = listing.files.filter(({ path }) => !isOwnDatabase(corpus, path));
  const changed = await withoutUnchanged(corpus, files, options.label);
  async function* read(open: (path: string) => SourceFile): AsyncGenerator<Item> {
    for (const [path, message, named] of unreadable)
      open(path).report(named ? 'failed' : 'skipped', message);
    let sizeToCome = changed.reduce((sum, { size }) => sum + size + OVERHEAD_OF_FILE, 0);
    for (const listed of changed) {
      const file = open(listed.path);
      const warc = asWarc(listed.path);
      if (warc) {
        // What was stored under this path before is not what the file now stands for.
        await corpus.store.documents.annotate([{ id: listed.path, condition: 'gone' }]);
        yield* archivedPages(warc, file);
      } else yield itemOf(listed, file, sizeToCome);
      sizeToCome -= listed.size + OVERHEAD_OF_FILE;
    }
  }
  const positions = new Map(changed.map(({ path }, i) => [path, i + 1]));
  const onItem = ({ file }: Item): void => {
    const done = positions.get(file.path) ?? 0;
    options.onProgress?.({ phase: 'Reading', done, total: changed.length });
  };
  const counts = await storeAll(corpus, read, { ...options, onItem });
  const unchanged = counts.unchanged + files.length - changed.length;
  let gone = 0;
  for (const folder of listing.folders) {
    const deleted = await findDeleted(corpus.store, folder, listing);
    await corpus.store.documents.annotate(deleted.map((id) => ({ id, condition: 'gone' })));
    gone += deleted.length;
  }
  return { ...counts, unchanged, gone };
}

/** Closing any handle on a SQLite file drops this process's locks on it, so never open one. */
function isOwnDatabase(corpus: Corpus, path: string): boolean {
  return path.replace(/-(?:wal|shm|journal)$/, '') === resolve(corpus.location);
}

async function withoutUnchanged(
  { store }: Corpus,
  files: ListedFile[],
  label: string | undefined,
): Promise<ListedFile[]> {
  const pending = new Map(files.map((file) => [file.path, file]));
  const unchanged: string[] = [];
  for await (const { id, revision, condition } of store.documents.getMany([...pending.keys()])) {
    if (condition === 'gone' || !isSameRevision(revision, pending.get(id)?.revision)) continue;
    if (pending.delete(id)) unchanged.push(id);
  }
  if (label !== undefined) await store.documents.annotate(unchanged.map((id) => ({ id, label })));
  return [...pending.values()];
}

function itemOf(listed: ListedFile, file: SourceFile, sizeToCome: number): Item {
  const { path, size, revision, named } = listed;
  const origin = { id: path, revision, label: file.label, baseUrl: pathToFileURL(path).href };
  const options = { origin };
  const brief = isBrief(path);
  return { file, named, task: 'packFile', input: path, size, options, brief, sizeToCome };
}
