import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeNames, ticksTo } from './plot.js';

test('ticks reach the largest share in a few steps, and never pass 100%', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 10_000 }), (count) => {
      const ticks = ticksTo(count / 10_000);
      expect(ticks.length).toBeGreaterThan(2);
      expect(ticks.length).toBeLessThan(7);
      expect(ticks.at(-1)).toBeGreaterThan(count / 10_000 - 1e-9);
      expect(ticks.at(-1)).toBeLessThanOrEqual(1);
    }),
  );
});

test('a name at the edge moves to the other side of its dot', () => {
  const dot = { x: 195, y: 50, name: 'tide' };
  const [place] = placeNames([dot], [dot], { left: 0, top: 0, right: 200, bottom: 100 });
  expect(place.right).toBeLessThan(dot.x);
});

test('no name covers a dot or another name', () => {
  const along = fc.integer({ min: 0, max: 200 });
  const dots = fc.array(fc.record({ x: along, y: along, name: fc.string({ minLength: 1 }) }));
  fc.assert(
    fc.property(dots, (all) => {
      const places = placeNames(all, all, { left: 0, top: 0, right: 200, bottom: 200 });
      const middles = places.map((a) => ({ x: (a.left + a.right) / 2, y: (a.top + a.bottom) / 2 }));
      for (const { left, top, right, bottom } of places) {
        const isCovered = ({ x, y }) => x > left && x < right && y > top && y < bottom;
        expect(all.filter(isCovered)).toEqual([]);
        expect(middles.filter(isCovered)).toHaveLength(1);
      }
    }),
  );
});
