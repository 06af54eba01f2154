import fc from 'fast-check';
import { expect, test } from 'vitest';
import { align } from './align.js';

const marked = ({ text, highlights }) => highlights.map(({ start, end }) => text.slice(start, end));
const wordsOf = (text) => text.match(/\S+/g) ?? [];
const sideOf = (rows, side) =>
  rows.flatMap((row) => wordsOf(row.lines?.join(' ') ?? row[side].text));

test('marks the words that differ, as one run', () => {
  const [same, changed] = align('Title\nKeep off the mud', 'Title\n\nKeep to wet mud');
  expect(same).toEqual({ kind: 'same', lines: ['Title'] });
  expect([marked(changed.left), marked(changed.right)]).toEqual([['off the'], ['to wet']]);
});

test('each side keeps all its words, in order, and what is not marked is common', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'a b', 'c a'));
  fc.assert(
    fc.property(lines, lines, (left, right) => {
      const rows = align(left.join('\n'), right.join('\n'));
      expect([sideOf(rows, 'left'), sideOf(rows, 'right')]).toEqual(
        [left, right].map((it) => wordsOf(it.join(' '))),
      );
      for (const row of rows.filter(({ kind }) => kind === 'changed')) {
        const unmarked = ({ text, highlights }) =>
          wordsOf(
            text.replace(/./gs, (it, i) =>
              highlights.some(({ start, end }) => start <= i && i < end) ? ' ' : it,
            ),
          );
        expect(unmarked(row.left)).toEqual(unmarked(row.right));
        expect([...row.left.highlights, ...row.right.highlights]).not.toEqual([]);
      }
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

test('where lines end makes no difference', () => {
  const words = Array.from({ length: 9000 }, (_, i) => `w${i}`);
  const wrap = (all, width) => all.map((word, i) => word + (i % width ? ' ' : '\n')).join('');
  const changed = align(wrap(words, 7), wrap(words.with(4000, 'other'), 5)).filter(
    (row) => row.left,
  );
  expect(changed.map((row) => [marked(row.left), marked(row.right)])).toEqual([
    [['w4000'], ['other']],
  ]);
  expect(align('この干潟に\nは鳥が多い', 'この干\n潟には鳥が多い').map(({ kind }) => kind)).toEqual(
    ['same'],
  );
});

test('many changed words are still marked one by one', () => {
  const [left, right] = ['a a a', 'b b b'].map((word) =>
    Array.from({ length: 600 }, (_, i) => (i % 2 ? `same ${i}` : `line ${i} ${word}`)).join('\n'),
  );
  expect(align(left, right).flatMap((row) => (row.left ? marked(row.left) : []))).toEqual(
    Array(300).fill('a a a'),
  );
});
