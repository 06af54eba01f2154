import { WordPatternError } from './errors.js';
import { IndexBuilder } from './indexing/index-builder.js';
import type { Token } from './pattern.js';
import type { SearchOptions } from './search/options.js';
import { PatternSearch, type SearchResult } from './search/pattern-search.js';

/** An array of words, or a typed array of ids. */
export type Sequence<Word extends Token = string> = Iterable<Word>;

/**
 * Finds exactly the best patterns of nearby phrases that are more common in the positive sequences
 * than in the negative ones. A sequence counts once, however often a pattern matches it.
 *
 * For weights, contexts, progress, or several searches of one index, use {@link PatternSearch}.
 *
 * @throws {WordPatternError} `empty-side` if either side has no sequence; `invalid-option`.
 */
export function minePatterns<Word extends Token>(
  examples: { positives: Iterable<Sequence<Word>>; negatives: Iterable<Sequence<Word>> },
  options: SearchOptions<Word> = {},
): SearchResult<Word> {
  const builder = new IndexBuilder<Word>();
  const positive: boolean[] = [];
  for (const side of ['positives', 'negatives'] as const) {
    if (examples[side] == null) {
      throw new WordPatternError(
        'empty-side',
        `Pass { positives, negatives }: ${side} is missing.`,
      );
    }
    for (const words of examples[side]) {
      builder.add([{ words }]);
      positive.push(side === 'positives');
    }
  }
  return new PatternSearch(builder.finish(), { positive }, options).run();
}
