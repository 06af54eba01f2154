import type { Occurrence } from '@weblode/word-patterns';
import type { PageIndex } from '../pages/page-index.js';
import type { Search } from './options.js';

export interface PhraseInContext {
  readonly phrase: readonly string[];
  /** Where the phrase starts, among the segments that were given. */
  readonly occurrences: Occurrence[];
}

interface Extension extends PhraseInContext {
  readonly pages: number;
}

/**
 * The best pattern is the shortest that does the job, such as `wraparound`. This grows it back
 * into what people wrote, `transaction id wraparound`, while most of its pages agree.
 */
export function usualContextOf(
  index: PageIndex,
  phrase: readonly string[],
  segments: Int32Array,
  search: Search,
): PhraseInContext {
  const wanted = new Set(segments);
  const occurrences = index.sequences.occurrencesOf(phrase).filter((at) => wanted.has(at.segment));
  const half = index.pagesOf(segments).size / 2;
  let context: PhraseInContext = { phrase, occurrences };
  while (context.phrase.length < search.words) {
    let best: Extension | undefined;
    for (const extension of extensionsOf(index, context, search)) {
      if (extension.pages > (best?.pages ?? half)) best = extension;
    }
    if (!best) break;
    context = best;
  }
  return context;
}

function* extensionsOf(
  index: PageIndex,
  { phrase, occurrences }: PhraseInContext,
  { isStopWord }: Search,
): Generator<Extension> {
  for (const isLeft of [true, false]) {
    const byWord = new Map<string, Occurrence[]>();
    for (const { segment, offset } of occurrences) {
      const word = index.sequences.wordAt(segment, isLeft ? offset - 1 : offset + phrase.length);
      if (word === undefined) continue;
      if (!byWord.has(word)) byWord.set(word, []);
      byWord.get(word)?.push({ segment, offset: isLeft ? offset - 1 : offset });
    }
    for (const [word, found] of byWord) {
      if (isStopWord(word)) continue;
      const pages = index.pagesOf(found.map(({ segment }) => segment)).size;
      yield { phrase: isLeft ? [word, ...phrase] : [...phrase, word], occurrences: found, pages };
    }
  }
}
