/** A word: whatever your sequences are made of. `1` and `'1'` are different words. */
export type Token = string | number;

/** Phrases that occur in order and near each other, in a segment whose context has the tags. */
export interface Pattern<Word extends Token = string> {
  /** A subsequence of the segment's context. Empty for a pattern of words alone. */
  readonly tags: readonly string[];
  /** One or more runs of consecutive words. */
  readonly phrases: readonly (readonly Word[])[];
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
