import { expect, test } from 'vitest';
import { formatNumeral, numeralStyleOf } from './numerals.js';

test.each([
  [1994, 'upperRoman', 'MCMXCIV'],
  [4, numeralStyleOf(2), 'iv'],
  [28, 'lowerLetter', 'bb'],
  [12, 'ordinal', '12th'],
  [22, 'ordinal', '22nd'],
  [7, 'decimalZero', '07'],
  [0, 'upperRoman', '0'],
  [1e9, 'lowerLetter', '1000000000'],
  [3, 'unheardOf', '3'],
  [3, 'none', ''],
])('writes %d in %s as %s', (n, style, written) => {
  expect(formatNumeral(n, style)).toBe(written);
});
