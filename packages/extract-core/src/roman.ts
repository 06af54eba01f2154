const VALUES = [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1];
const SYMBOLS = 'm cm d cd c xc l xl x ix v iv i'.split(' ');

/** A whole number from 1 to 3,999 in small Roman numerals. */
export function inRoman(number: number): string {
  const at = VALUES.findIndex((value) => value <= number);
  return at < 0 ? '' : SYMBOLS[at] + inRoman(number - VALUES[at]);
}
