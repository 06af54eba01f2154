import { expect, test } from 'vitest';
import { rankWeights } from './nearest.js';

test.each([1, 2, 4, 7])('ranks weigh as often as they are the best of %i drawn from 7', (drawn) => {
  const subsets = Array.from({ length: 2 ** 7 }, (_, bits) => bits.toString(2).padStart(7, '0'));
  const draws = subsets.filter((subset) => subset.replaceAll('0', '').length === drawn);
  const weights = rankWeights(7, drawn);
  for (let rank = 0; rank < 7; rank++) {
    const wins = draws.filter((draw) => draw.indexOf('1') === rank).length;
    expect(weights[rank] ?? 0).toBeCloseTo(wins / draws.length);
  }
});
