// What src/walks/scatter.ts supplies. Scores come from there, so that they have one definition.

export declare function scoreOf(positive: i32, negative: i32): i32;

export declare function supportFor(score: i32): u32;

/**
 * Offers the pattern at an address: its tags, then its words, with each that opens a phrase negated.
 * Takes the work spent so far, and returns it with what judging the pattern took.
 */
export declare function offer(
  pattern: usize,
  tagCount: i32,
  wordCount: i32,
  score: i32,
  spent: f64,
): f64;
