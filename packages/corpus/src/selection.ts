import type { Corpus } from './corpus.js';
import { CorpusError } from './errors.js';

export interface Where {
  /**
   * Selectors that a document must all match: `label:NAME`, `category:NAME`, `url:GLOB`,
   * `lang:CODE`, `mime:GLOB`, `word:WORD` or `word:PREFIX*`.
   */
  where?: readonly string[];
}

/**
 * How many documents the selectors pick.
 *
 * @throws {CorpusError} `nothing-selected` if none, naming the selector to blame.
 */
export async function requireSelected(
  corpus: Corpus,
  where: readonly string[] = [],
): Promise<number> {
  const count = await corpus.store.documents.count({ where });
  if (count > 0) return count;
  throw new CorpusError('nothing-selected', await explainNoMatch(corpus, where));
}

/** The same check, for jobs in which an empty corpus is no error. */
export async function requireMatch(corpus: Corpus, where: readonly string[] = []): Promise<void> {
  if (where.length > 0) await requireSelected(corpus, where);
}

async function explainNoMatch(corpus: Corpus, where: readonly string[]): Promise<string> {
  const { documents } = corpus.store;
  if ((await documents.count()) === 0) {
    return `${corpus.location} holds no documents. Crawl, add or import some first.`;
  }
  for (const selector of where) {
    if ((await documents.count({ where: [selector] })) > 0) continue;
    const advice = selector.startsWith('url:')
      ? 'The pattern must cover the whole id, as in url:*/docs/*.'
      : 'See `weblode status` for what is stored.';
    return `No document matches ${selector}. ${advice}`;
  }
  return `No document matches all of ${where.join(', ')} at once.`;
}
