import fc from 'fast-check';
import { expect, test } from 'vitest';
import { align } from './align.js';

const marked = ({ text, highlights }) => highlights.map(({ start, end }) => text.slice(start, end));
const sideOf = (rows, side) =>
  rows.flatMap((row) => row.lines ?? row[side].text.split('\n')).filter(Boolean);

test('marks the words that differ, as one run', () => {
  const [same, changed] = align('Title\nKeep off the mud', 'Title\n\nKeep to wet mud');
  expect(same).toEqual({ kind: 'same', lines: ['Title'] });
  expect([marked(changed.left), marked(changed.right)]).toEqual([['off the'], ['to wet']]);
});

test('each side keeps all its lines, in order', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'a b', 'c a'));
  fc.assert(
    fc.property(lines, lines, (left, right) => {
      const rows = align(left.join('\n'), right.join('\n'));
      expect([sideOf(rows, 'left'), sideOf(rows, 'right')]).toEqual([left, right]);
    }),
  );
});

test('texts with too many differences are marked whole', () => {
  const [left, right] = ['a', 'b'].map((letter) =>
    Array.from({ length: 2000 }, (_, i) => letter + i).join('\n'),
  );
  const rows = align(left, right);
  expect(rows.map((row) => [marked(row.left), marked(row.right)])).toEqual([[[left], [right]]]);
});
