import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BodyPart, StoredDocument } from '@weblode/store';
import type { Corpus, TaskOptions, Where } from './corpus.js';
import { CorpusError } from './errors.js';

const TURN_MS = 50;

/**
 * How many documents the selectors pick.
 *
 * @throws {CorpusError} `nothing-selected` if none, naming the selector to blame.
 */
export async function requireSelected(corpus: Corpus, { where, not }: Where = {}): Promise<number> {
  const count = await corpus.store.documents.count({ where, not });
  if (count > 0) return count;
  throw new CorpusError('nothing-selected', await explainNoMatch(corpus, { where, not }));
}

/** The same check, for jobs in which an empty corpus is no error, nor that nothing changed or went. */
export async function requireMatch(corpus: Corpus, { where = [], not }: Where): Promise<void> {
  const canBeEmpty = where.some((selector) => /^(?:since|state|has|is|junk):/.test(selector));
  if (!canBeEmpty && where.length + (not?.length ?? 0) > 0)
    await requireSelected(corpus, { where, not });
}

/**
 * The selected documents in the order of storing, with progress.
 *
 * @throws {CorpusError} `nothing-selected`
 */
export async function* readSelected<Part extends BodyPart>(
  corpus: Corpus,
  { where, not, ...task }: Where & TaskOptions,
  parts: readonly Part[],
  phase = 'Reading',
): AsyncGenerator<StoredDocument<Part>> {
  const total = await requireSelected(corpus, { where, not });
  yield* paced(corpus.store.documents.read({ where, not, parts }), { phase, total }, task);
}

/** Passes items on, stopping now and then to report, and to let Ctrl-C and other requests in. */
export async function* paced<Item>(
  items: AsyncIterable<Item>,
  { phase, total }: { phase: string; total: number },
  { signal, onProgress }: TaskOptions,
): AsyncGenerator<Item> {
  let done = 0;
  let turnEnds = 0;
  for await (const item of items) {
    if (performance.now() >= turnEnds) {
      onProgress?.({ phase, done, total });
      await nextTurn();
      turnEnds = performance.now() + TURN_MS;
    }
    signal?.throwIfAborted();
    yield item;
    done++;
  }
  onProgress?.({ phase, done, total });
}

async function explainNoMatch(corpus: Corpus, { where = [], not = [] }: Where): Promise<string> {
  const count = (...where: string[]): Promise<number> => corpus.store.documents.count({ where });
  if ((await count('state:any')) === 0) {
    return `${corpus.location} holds no documents. Crawl, add or import some first.`;
  }
  if ((await count(...where)) > 0) return `No document is left without ${not.join(', ')}.`;
  if ((await count(...where, 'state:any')) > 0) {
    return 'Only documents that are gone match. Add state:any to select them.';
  }
  for (const selector of where) {
    if ((await count(selector, 'state:any')) > 0) continue;
    const advice = selector.startsWith('url:')
      ? 'The pattern must cover the whole id, as in url:*/docs/*.'
      : 'See `weblode status` for what is stored.';
    return `No document matches ${selector}. ${advice}`;
  }
  return `No document matches all of ${where.join(', ')} at once.`;
}
