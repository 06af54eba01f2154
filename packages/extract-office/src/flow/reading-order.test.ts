import { expect, test } from 'vitest';
import { inReadingOrder } from './reading-order.js';

/** Two shapes in each band, named by column and band. */
function read(heights, leftWidth = 40) {
  let top = 0;
  const shapes = heights.flatMap((height, at) => {
    top += (heights[at - 1] ?? 0) + 2;
    return [
      { name: `b${at}`, box: { left: 50, right: 90, top, bottom: top + height } },
      { name: `a${at}`, box: { left: 0, right: leftWidth, top, bottom: top + height } },
    ];
  });
  return inReadingOrder(shapes.reverse())
    .map(({ name }) => name)
    .join(' ');
}

test.each([
  ['headings over texts', [5, 30], 'a0 a1 b0 b1'],
  ['pictures, headings and texts', [20, 5, 30], 'a0 a1 a2 b0 b1 b2'],
  ['two rows of cards', [5, 20, 5, 20], 'a0 a1 b0 b1 a2 a3 b2 b3'],
  ['a grid', [20, 20], 'a0 b0 a1 b1'],
  ['a table of boxes', [5, 10, 10, 20], 'a0 b0 a1 b1 a2 b2 a3 b3'],
])('reads %s', (_, heights, order) => {
  expect(read(heights)).toBe(order);
});

test('reads labels with their values', () => {
  expect(read([5, 30], 15)).toBe('a0 b0 a1 b1');
});
