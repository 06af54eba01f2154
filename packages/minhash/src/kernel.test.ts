import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../test/sets.js';
import { countDifferences, createSimdCounter, fieldMasks } from './bits/compare.js';
import { sketchOf, toBitSketch } from './index.js';
import { createSimdFinder, findMinimaPlainly } from './sketches/k-permutation.js';

test('the kernel finds the minima that its twin does, across batches and odd lengths', () => {
  const findWithSimd = createSimdFinder();
  const multipliers = fc.int32Array({ minLength: 1, maxLength: 70, size: 'max' });
  fc.assert(
    fc.property(
      fc.constantFrom(0, 1, 7, 2048, 2049, 5000),
      fc.integer(),
      multipliers,
      (count, seed, factors) => {
        const members = new Int32Array(2 * count).map((_, i) =>
          Math.imul(seed + i * i, 0x9e3779b1),
        );
        expect(findWithSimd(members, factors)).toEqual(findMinimaPlainly(members, factors));
      },
    ),
  );
});

test('the kernel counts the differences that its twin does', () => {
  const rows = fc
    .integer({ min: 1, max: 11 })
    .chain((length) =>
      fc.array(fc.uint32Array({ minLength: length, maxLength: length }), { minLength: 1 }),
    );
  fc.assert(
    fc.property(rows, fc.integer({ min: 1, max: 32 }), (all, bits) => {
      const masks = fieldMasks(bits);
      const expected = all.map((row) => countDifferences(all[0], row, masks));
      expect([...createSimdCounter(all, masks)(all[0])]).toEqual(expected);
    }),
  );
});

test('without WebAssembly the results are the same', async () => {
  const expected = sketchOf(range(0, 100));
  vi.resetModules();
  vi.stubGlobal('WebAssembly', undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const plain = await import('./index.js');
  expect(plain.sketchOf(range(0, 100))).toEqual(expected);
  const packed = toBitSketch(expected, 2);
  expect([...plain.createBitScanner([packed])(packed)]).toEqual([1]);
});
