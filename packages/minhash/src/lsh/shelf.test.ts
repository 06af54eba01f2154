import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { range } from '../../test/sets.js';
import { LshIndex, sketchOf } from '../index.js';
import { createKernelShelf, createPlainShelf } from './shelf.js';

// Shelves of 256 sketches, where a real one holds millions.
vi.mock('./shelf.js', async (original) => {
  const { createKernelShelf, createPlainShelf } = await original();
  return {
    createPlainShelf,
    createKernelShelf: (plan, firstSlot, mostBytes = 250_000) =>
      createKernelShelf(plan, firstSlot, mostBytes),
  };
});

function search(shelf, among, query) {
  const matches = [];
  shelf.find(query, among, matches);
  return JSON.stringify(matches.sort((a, b) => a.slot - b.slot));
}

test('the kernel finds the matches that its twin does, as it grows', () => {
  const plans = fc
    .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 4 }), fc.nat(3), fc.nat(4))
    .map(([bands, rows, spare, leastAgreements]) => {
      return { hashes: bands * rows + spare, bands, rows, leastAgreements };
    });
  fc.assert(
    fc.property(plans, fc.constantFrom(1, 256, 600), fc.integer(), (plan, size, seed) => {
      const { hashes } = plan;
      const sketches = range(0, size).map((i) =>
        sketchOf([seed, i], { hashes }).minima.map(oneOfThree),
      );
      const [kernel, plain] = [createKernelShelf(plan, 7, 2 ** 20), createPlainShelf(plan, 7)];
      expect(sketches.every((minima) => kernel.add(minima) && plain.add(minima))).toBe(true);
      for (const query of [sketches[0], sketches.at(-1), new Uint32Array(hashes)]) {
        for (const among of ['candidates', 'all']) {
          expect(search(kernel, among, query)).toBe(search(plain, among, query));
        }
      }
      expect(kernel.minimaAt(6 + size)).toEqual(sketches.at(-1));
    }),
    { numRuns: 30 },
  );
});

/** So that bands are often shared. */
function oneOfThree(value) {
  return [0, 0x1234_5678, 0xffff_ffff][value % 3];
}

test('an index goes on to another shelf when one is full', () => {
  const sketches = range(0, 700).map((i) => sketchOf([i % 300]));
  const index = new LshIndex({ threshold: 0.8 });
  for (const [key, sketch] of sketches.entries()) index.add(key, sketch);
  index.remove(305);
  const keys = (matches) => matches.map(({ key }) => key);
  expect(keys(index.query(sketches[0]))).toEqual([0, 300, 600]);
  expect(keys(index.nearest(sketchOf([5, -1]), 2))).toEqual([5, 605]);
  const differing = [...index.entries()].filter(
    ([key, { minima }]) => String(minima) !== String(sketches[key].minima),
  );
  expect(differing).toEqual([]);
});
