import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mean, members, range, withCode } from '../../test/sets.js';
import {
  createBitScanner,
  estimateBitJaccard,
  jaccardFromAgreement,
  sketchOf,
  standardError,
  toBitSketch,
  unpackBits,
} from '../index.js';

test('popcount agrees with comparing the values one by one', () => {
  fc.assert(
    fc.property(
      members,
      members,
      fc.integer({ min: 1, max: 32 }),
      fc.integer({ min: 1, max: 150 }),
      (a, b, bits, hashes) => {
        const [x, y] = [a, b].map((set) => toBitSketch(sketchOf(set, { hashes }), bits));
        const [left, right] = [x, y].map(unpackBits);
        const agreement = left.filter((value, i) => value === right[i]).length / hashes;
        const estimate = estimateBitJaccard(x, y);
        expect(Math.max(...left)).toBeLessThan(2 ** bits);
        expect(estimate).toBeCloseTo((agreement - 2 ** -bits) / (1 - 2 ** -bits), 12);
        expect([...createBitScanner([y, x])(x)]).toEqual([estimate, 1]);
      },
    ),
  );
});

test('128 hashes of 1 bit take 16 bytes, with an error of 0.077 at a similarity of 0.5', () => {
  expect(toBitSketch(sketchOf(['oak']), 1).packed.byteLength).toBe(16);
  expect(standardError(0.5, { hashes: 128, bits: 1 })).toBeCloseTo(0.077, 3);
});

test('the full constants remove the bias of a small permuted universe', () => {
  const [size, a, b] = [200, range(0, 120), range(100, 140)];
  const orders = fc.sample(
    fc.noBias(fc.shuffledSubarray(range(0, size), { minLength: size })),
    4000,
  );
  const lowestBit = (set, order) => Math.min(...set.map((member) => order[member])) & 1;
  const agreement = mean(
    orders.map((order) => Number(lowestBit(a, order) === lowestBit(b, order))),
  );
  const options = { bits: 1, universe: { size, setSizes: [a.length, b.length] } };
  const allowed = 4 * standardError(20 / 140, { ...options, hashes: orders.length });
  expect(Math.abs(jaccardFromAgreement(agreement, options) - 20 / 140)).toBeLessThan(allowed);
  expect(Math.abs(jaccardFromAgreement(agreement, { bits: 1 }) - 20 / 140)).toBeGreaterThan(
    allowed,
  );
});

test('in a vast universe they become 2^-b', () => {
  const universe = { size: 2 ** 64, setSizes: [10, 1000] };
  expect(jaccardFromAgreement(0.6, { bits: 2, universe })).toBeCloseTo(0.35 / 0.75, 12);
});

const oak = sketchOf(['oak']);

test.each([
  ['invalid-option', () => toBitSketch(oak, 0)],
  ['invalid-option', () => toBitSketch(oak, 33)],
  [
    'invalid-option',
    () => jaccardFromAgreement(1, { bits: 1, universe: { size: 5, setSizes: [6, 1] } }),
  ],
  ['incompatible-sketches', () => estimateBitJaccard(toBitSketch(oak, 1), toBitSketch(oak, 2))],
  ['incompatible-sketches', () => createBitScanner([toBitSketch(oak, 1)])(toBitSketch(oak, 2))],
])('refuses with %s: %s', (code, call) => {
  expect(call).toThrow(withCode(code));
});
