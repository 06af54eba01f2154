import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { METHODS, members, range, withCode } from '../../test/sets.js';
import {
  estimateContainment,
  estimateJaccard,
  estimateSize,
  mergeSketches,
  sketchOf,
  weightedSketchOf,
} from '../index.js';
import { portableLog } from './weighted.js';

describe.each(METHODS)('%s', (method) => {
  test('ignores order and repeats', () => {
    fc.assert(
      fc.property(members, (set) => {
        expect(sketchOf([...set, ...set].reverse(), { method })).toEqual(
          sketchOf(new Set(set), { method }),
        );
      }),
    );
  });

  test('merges into the sketch of the union', () => {
    fc.assert(
      fc.property(members, members, fc.integer({ min: 1, max: 70 }), (a, b, hashes) => {
        const [x, y, union] = [a, b, [...a, ...b]].map((set) => sketchOf(set, { method, hashes }));
        expect(mergeSketches(x, y)).toEqual(union);
      }),
    );
  });

  test('has a sketch for the empty set', () => {
    const [empty, one] = [[], ['']].map((set) => sketchOf(set, { method }));
    expect([estimateJaccard(empty, empty), estimateJaccard(empty, one)]).toEqual([1, 0]);
    expect([estimateSize(empty), estimateContainment(empty, one)]).toEqual([0, 1]);
  });

  test('tells apart members that look alike', () => {
    const alike = [1, '1', -1, 2 ** 32 + 1, 'a', 'a\0', '\0a', 'ab', 'ba', ''];
    const firsts = alike.map((member) => sketchOf([member], { method }).minima.join());
    expect(new Set(firsts).size).toBe(alike.length);
  });
});

test('a generator of members may itself make sketches', () => {
  function* busy() {
    for (const member of range(0, 5)) {
      sketchOf(['other']);
      yield member;
    }
  }
  expect(sketchOf(busy())).toEqual(sketchOf(range(0, 5)));
});

test('the weights of a repeated member add up, and a weight of 0 is no member', () => {
  expect(
    weightedSketchOf([
      ['oak', 1],
      ['elm', 0],
      ['oak', 2],
    ]),
  ).toEqual(weightedSketchOf([['oak', 3]]));
});

test('the portable logarithm is the logarithm', () => {
  fc.assert(
    fc.property(
      fc.double({ min: Number.MIN_VALUE, max: Number.MAX_VALUE, noNaN: true }),
      (value) => {
        expect(portableLog(value)).toBeCloseTo(Math.log(value), 11);
      },
    ),
  );
});

test.each([{ hashes: 64 }, { seed: 2 }, { method: 'one-permutation' }, { tokenizer: 'stems' }])(
  'sketches that differ in %o are refused, with the setting named',
  (options) => {
    for (const combine of [estimateJaccard, estimateContainment, mergeSketches]) {
      const call = () => combine(sketchOf(['oak']), sketchOf(['oak'], options));
      expect(call).toThrow(withCode('incompatible-sketches'));
      expect(call).toThrow(Object.keys(options)[0]);
    }
  },
);

test.each([
  ['invalid-option', () => sketchOf([], { hashes: 0 })],
  ['invalid-option', () => sketchOf([], { seed: 0.5 })],
  ['invalid-option', () => sketchOf([], { method: 'weighted' })],
  ['invalid-option', () => mergeSketches(weightedSketchOf([]), weightedSketchOf([]))],
  ['invalid-member', () => sketchOf('a whole text')],
  ['invalid-member', () => sketchOf(undefined)],
  ['invalid-member', () => sketchOf([0.5])],
  ['invalid-member', () => sketchOf([null])],
  ['invalid-member', () => weightedSketchOf([['oak', -1]])],
  ['invalid-member', () => weightedSketchOf([['oak', Infinity]])],
  ['invalid-member', () => weightedSketchOf({ oak: 1 })],
])('refuses with %s: %s', (code, call) => {
  expect(call).toThrow(withCode(code));
});
