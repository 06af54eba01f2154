import { type Outcome, REASONS, type Reason } from '@weblode/crawler';
import type { DocumentSummary, Tally } from '@weblode/store';
import {
  readUrls,
  tallyUrls,
  type UrlFilter,
  type UrlRecord,
  type UrlTally,
} from '@weblode/store/crawls';
import type { Corpus } from '../corpus.js';
import { countFacets, type Facets } from '../counts.js';
import { CorpusError } from '../errors.js';
import { explain } from './destinations.js';

export interface Status extends Facets {
  /** Why documents are junk. `is:junk` selects them all, and `junk:REASON` some. */
  junk: Tally[];
  /** Unlike the counts above, these take in the documents that are gone. */
  conditions: Tally[];
  /** How many documents were read with warnings, and the first few. `has:warnings` selects them all. */
  warned: { count: number; examples: Pick<DocumentSummary, 'id' | 'warnings'>[] };
  /** URLs that have no outcome yet. */
  queued: number;
  urls: Record<Outcome, number>;
  /** Why URLs were not stored, commonest first. */
  reasons: (UrlTally & { message: string })[];
}

export interface UnstoredUrl extends UrlRecord {
  message: string;
}

export interface UnstoredOptions {
  /** A reason, such as `robots`, or a state, such as `failed`. */
  only?: string;
  /** The id of a crawl. Default: all of them. */
  crawl?: string;
  limit?: number;
}

const WARNED_SHOWN = 5;
const OUTCOMES = ['stored', 'unchanged', 'redirected', 'gone', 'failed', 'skipped'] as const;
const QUEUED = ['waiting', 'resting', 'lent'] as const;
const UNSTORED = ['failed', 'gone', 'skipped', 'redirected', ...QUEUED] as const;

/** What a corpus holds, and how its crawls stand. */
export async function status(corpus: Corpus): Promise<Status> {
  const { store } = corpus;
  const { documents } = store;
  const tallies = await tallyUrls(store);
  const countOf = (...states: string[]): number =>
    tallies.reduce((sum, { state, count }) => sum + (states.includes(state) ? count : 0), 0);
  const warned = { where: ['has:warnings'] };
  const examples: Status['warned']['examples'] = [];
  for await (const { id, warnings } of documents.read({ ...warned, limit: WARNED_SHOWN })) {
    examples.push({ id, warnings });
  }
  return {
    ...(await countFacets(corpus)),
    junk: await documents.tally('junk', { where: ['is:junk'] }),
    conditions: await documents.tally('condition', { where: ['state:any'] }),
    warned: { count: await documents.count(warned), examples },
    queued: countOf(...QUEUED),
    urls: Object.fromEntries(OUTCOMES.map((each) => [each, countOf(each)])) as Status['urls'],
    reasons: reasonsIn(tallies),
  };
}

export function reasonsIn(tallies: readonly UrlTally[]): Status['reasons'] {
  return tallies.flatMap((tally) =>
    tally.reason ? [{ ...tally, message: REASONS[tally.reason] }] : [],
  );
}

/** Every URL that a crawl has met and not stored, with its reason, in the order they were met. */
export async function* unstoredUrls(
  { store }: Corpus,
  { only, crawl, limit = Number.POSITIVE_INFINITY }: UnstoredOptions = {},
): AsyncGenerator<UnstoredUrl> {
  let left = limit;
  for await (const record of readUrls(store, { ...filterFor(only), crawl })) {
    if (left-- <= 0) return;
    yield { ...record, message: explain(record) };
  }
}

function filterFor(only: string | undefined): UrlFilter {
  if (only === undefined) return { states: UNSTORED };
  if (only === 'queued') return { states: QUEUED };
  if (Object.hasOwn(REASONS, only)) return { reason: only as Reason };
  const states = UNSTORED.filter((state) => state === only);
  if (states.length > 0) return { states };
  const known = ['failed', 'gone', 'skipped', 'redirected', 'queued', ...Object.keys(REASONS)];
  throw new CorpusError(
    'invalid-option',
    `"${only}" is no state or reason. Use one of ${known.join(', ')}.`,
  );
}
