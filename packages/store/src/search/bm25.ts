const K1 = 1.5;
const B = 0.65;

/** What a word in the title adds, where one use in the text gives about 1 and many give 2.5. */
export const TITLE_CREDIT = 1;

/** BM25's credit for a word's count in a text whose length is given as a multiple of the mean. */
export function saturate(count: number, length: number): number {
  return (count * (K1 + 1)) / (count + K1 * (1 - B + B * length));
}
