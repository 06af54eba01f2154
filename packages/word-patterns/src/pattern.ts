/** A word: whatever your sequences are made of. `1` and `'1'` are different words. */
export type Token = string | number;

/** Phrases that occur in order and near each other, in a segment whose context has the tags. */
export interface Pattern<Word extends Token = string> {
  /** A subsequence of the segment's context. Empty for a pattern of words alone. */
  readonly tags: readonly string[];
  /** One or more runs of consecutive words. */
  readonly phrases: readonly (readonly Word[])[];
}

export interface MinedPattern<Word extends Token = string> extends Pattern<Word> {
  /** The pattern as `formatPattern` writes it. */
  readonly text: string;
  /** The gain under the chosen measure, times 10^9 and rounded. For entropy, 10^9 is one bit. */
  readonly score: number;
  /** How many positive units match, whatever their weights. */
  readonly positives: number;
  /** How many negative units match, whatever their weights. */
  readonly negatives: number;
}

/**
 * Writes a pattern as `tag tag # phrase ~ phrase`, with no `#` when it has no tags.
 *
 * @example formatPattern({ tags: ['h2'], phrases: [['local'], ['search']] }); // => 'h2 # local ~ search'
 */
export function formatPattern({ tags, phrases }: Pattern<Token>): string {
  const words = phrases.map((phrase) => phrase.join(' ')).join(' ~ ');
  return tags.length === 0 ? words : `${tags.join(' ')} # ${words}`;
}

/**
 * Finds phrases in a sequence: in order, without overlap, and with at most `gap` words between one
 * and the next. Every placement is considered, in time linear in the length of the sequence.
 *
 * @returns Where each phrase starts in the leftmost match, or null if there is none.
 * @example findMatch(['a', 'a', 'x', 'b'], [['a'], ['b']], { gap: 1 }); // => [1, 3]
 */
export function findMatch<Word extends Token>(
  words: ArrayLike<Word>,
  phrases: readonly (readonly Word[])[],
  { gap, from = 0, to = words.length }: { gap: number; from?: number; to?: number },
): number[] | null {
  // A start that failed once fails however it is reached, so no phrase ever moves backwards.
  const starts = phrases.map(() => from - 1);
  let current = 0;
  while (current >= 0 && current < phrases.length) {
    const phrase = phrases[current];
    const earliest = current === 0 ? from : starts[current - 1] + phrases[current - 1].length;
    const latest = Math.min(to - phrase.length, current === 0 ? to : earliest + gap);
    let start = Math.max(earliest, starts[current] + 1);
    while (start <= latest && !occursAt(words, phrase, start)) start++;
    const isFound = start <= latest;
    starts[current] = isFound ? start : start - 1;
    current += isFound ? 1 : -1;
  }
  return current < 0 ? null : starts;
}

function occursAt(words: ArrayLike<Token>, phrase: readonly Token[], start: number): boolean {
  for (let i = 0; i < phrase.length; i++) if (words[start + i] !== phrase[i]) return false;
  return true;
}
