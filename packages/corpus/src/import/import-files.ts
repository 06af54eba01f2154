import { hash } from 'node:crypto';
import { peek, quoted, RecordsError, readBytes } from '@weblode/records';
import { isWarc } from '@weblode/warc';
import type { Corpus, TaskOptions } from '../corpus.js';
import { checkLabel } from '../errors.js';
import { archivedPages } from '../ingest/archived-pages.js';
import {
  type Item,
  type SourceFile,
  type StoreOptions,
  type StoreSummary,
  storeAll,
} from '../ingest/store-all.js';
import { readRecords } from './records.js';

export interface ImportOptions extends TaskOptions, StoreOptions {}

/**
 * Streams records from JSON Lines, CSV or TSV files, and pages from WARC files, into the corpus.
 * The kind of a file, and whether it is gzipped, is told from its bytes. `-` is standard input.
 * Of records that share an id and differ, the first is stored and the others fail.
 */
export async function importFiles(
  corpus: Corpus,
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<StoreSummary> {
  checkLabel(options.label);
  let done = 0;
  let copies = 0;
  const read = (open: (path: string) => SourceFile): AsyncIterable<Item> =>
    withoutClashes(readItems([...new Set(paths)].map(open)), () => copies++);
  const onItem = (): void => options.onProgress?.({ phase: 'Importing', done: ++done });
  const summary = await storeAll(corpus, read, { ...options, onItem });
  return { ...summary, unchanged: summary.unchanged + copies };
}

async function* readItems(files: SourceFile[]): AsyncGenerator<Item> {
  for (const file of files) {
    try {
      const { head, all } = await peek(readBytes(file.path), 32);
      yield* isWarc(head) ? archivedPages(all, file, file.path) : readRecords(all, file);
    } catch (error) {
      if (!(error instanceof RecordsError)) throw error;
      file.report('failed', error.message);
    }
  }
}

async function* withoutClashes(
  items: AsyncIterable<Item>,
  onCopy: () => void,
): AsyncGenerator<Item> {
  // By a digest of the id, since an id cut from a file's text would keep that text in memory.
  const seen = new Map<string, { digest: string; place?: string }>();
  for await (const item of items) {
    const { task, input, options, place, file } = item;
    const { id } = options.origin;
    // An archive may well hold several captures of one address, and the later replaces the earlier.
    const digest =
      task === 'packRecord' ? digestOf(input as Uint8Array) + digestOf(settled(options)) : '';
    const key = digestOf(id);
    const first = seen.get(key);
    if (!first) seen.set(key, { digest, place });
    if (!first || (first.digest === '' && digest === '')) yield item;
    else if (first.digest === digest) onCopy();
    else {
      const clash = `${quoted(id)} is also the id of ${first.place}, which differs and is kept`;
      file.report('failed', `${place}: ${clash}. Give this one its own id.`);
    }
  }
}

/** The same whatever the order of the columns. */
function settled({ metadata = {}, ...rest }: Item['options']): string {
  return JSON.stringify([rest, Object.entries(metadata).sort()]);
}

function digestOf(data: string | Uint8Array): string {
  return hash('sha1', data, 'base64');
}
