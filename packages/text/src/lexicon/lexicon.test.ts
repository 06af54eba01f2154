import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Lexicon, words } from '../index.js';
import { createKernelNumbering } from './kernel.js';
import { PlainNumbering } from './plain.js';

const SPACED = [
  ...'aZ9_ .@[`{/:"\0éİΣяहि½ﬁ™😀𐐀\u0301\xad\ufeff',
  '\ud800',
  'abcdefg',
  'x'.repeat(15),
];
const textsOf = (units) => fc.string({ unit: fc.constantFrom(...units), size: 'medium' });
const steps = fc.array(
  fc.tuple(
    fc.constantFrom('numbersOf', 'numberOf'),
    fc.oneof(textsOf(SPACED), textsOf([...SPACED, ...'東京はก\u0e31𠮷']), textsOf(['a', '"', ' '])),
  ),
);

function expectSameNumbers(calls) {
  const [kernel, plain] = [createKernelNumbering(), new PlainNumbering()];
  for (const [method, text] of calls) {
    expect(String(kernel[method](text))).toBe(String(plain[method](text)));
  }
  expect(JSON.stringify(kernel.terms)).toBe(JSON.stringify(plain.terms));
}

afterEach(() => vi.unstubAllGlobals());

test('the kernel numbers words as a map of strings does', () => {
  fc.assert(fc.property(steps, expectSameNumbers), { numRuns: 60 });
});

test('folds each character as normalising does, alone, among letters and in its parts', () => {
  const codes = Array.from({ length: 0x2e80 }, (_, code) => code).concat(0xac01, 0x10400, 0x1d6ba);
  const characters = codes.map((code) => String.fromCodePoint(code));
  const texts = characters.flatMap((each) => [`${each} a${each}a a${each}`, each.normalize('NFD')]);
  const lexicon = new Lexicon();
  const read = (text) => lexicon.read(text).numbers.map((number) => lexicon.terms[number]);
  expect(texts.filter((text) => String(read(text)) !== String(words(text)))).toEqual([]);
});

test('tells apart words that UTF-8 with a closing zero would not', () => {
  const odd = ['', '""', 'a', 'a\0b', '\ud800', '\udc00', '\ufffd', '"\\ud800"', ''];
  expectSameNumbers([...odd.map((word) => ['numberOf', word]), ['numbersOf', 'a b']]);
});

test('keeps its numbers while its tables grow, in a text of several pieces', () => {
  const many = Array.from({ length: 30_000 }, (_, i) => `${'Wé'.repeat(i % 9)}${i % 20_011}`);
  const texts = ['a b', many.join(' '), 'y'.repeat(300_000), 'a.'.repeat(5000), many[77]];
  expectSameNumbers(texts.map((text) => ['numbersOf', text]));
});

test.each([true, false])('reads the words of a text; WebAssembly: %s', (hasWebAssembly) => {
  if (!hasWebAssembly) vi.stubGlobal('WebAssembly', undefined);
  const text = 'The café, THE 音楽の歴史';
  const { terms, numbers } = new Lexicon().read(text);
  expect(numbers).toEqual([0, 1, 0, 2, 3, 4]);
  expect(numbers.map((number) => terms[number])).toEqual(words(text));
});
