import type { Occurrence } from '@weblode/word-patterns';
import type { PageIndex } from '../pages/page-index.js';
import type { Search } from './search.js';

interface PhraseInContext {
  readonly phrase: readonly string[];
  /** Where the phrase starts, among the segments that were given. */
  readonly occurrences: Occurrence[];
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
    const { phrase: words, occurrences: known } = context;
    let most = half;
    for (const step of [-1, words.length]) {
      const beside = groupedBy(known, ({ segment, offset }) =>
        index.sequences.wordAt(segment, offset + step),
      );
      for (const [word, found] of beside) {
        if (word === undefined || search.isStopWord(word)) continue;
        const pages = index.pagesOf(found.map(({ segment }) => segment)).size;
        if (pages <= most) continue;
        most = pages;
        const moved = (at: Occurrence): Occurrence => ({ ...at, offset: at.offset - 1 });
        context =
          step < 0
            ? { phrase: [word, ...words], occurrences: found.map(moved) }
            : { phrase: [...words, word], occurrences: found };
      }
    }
    if (most === half) break;
  }
  return context;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
