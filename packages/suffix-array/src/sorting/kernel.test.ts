import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fibonacciWord } from '../../test/naive.js';
import { sortInKernel } from './kernel.js';
import { sortPlainly } from './sais.js';

function expectTwinsToAgree(numbers, alphabetSize) {
  const text = { symbols: Int32Array.from(numbers), alphabetSize };
  const [fast, plain] = [sortInKernel(text), sortPlainly(text)];
  expect(Buffer.from(fast.buffer).equals(Buffer.from(plain.buffer))).toBe(true);
}

test.each([2, 256, 257, 65_536, 65_537])('the kernel equals its twin on %i symbols', (size) => {
  const symbols = fc.constantFrom(0, 1, size >> 1, size - 1);
  fc.assert(
    fc.property(fc.array(symbols, { maxLength: 400, size: 'max' }), (numbers) => {
      expectTwinsToAgree(numbers, size);
    }),
  );
});

// Long enough for its alphabet, and with few enough distinct substrings, for the dictionary to name them.
test.each([3, 257])('and on texts of repeated phrases, in %i symbols', (size) => {
  const symbols = fc.constantFrom(0, 1, size - 1);
  const phrase = fc.array(fc.tuple(symbols, fc.constantFrom(1, 1, 2, 7, 9, 70)), { minLength: 1 });
  const phrases = fc.array(phrase, { minLength: 1, maxLength: 5 });
  const length = 70 * size + 100;
  fc.assert(
    fc.property(phrases, fc.infiniteStream(fc.nat(4)), fc.nat(20), (runs, choices, cut) => {
      const spelled = runs.map((each) => each.flatMap(([symbol, n]) => Array(n).fill(symbol)));
      const numbers = [];
      while (numbers.length < length) numbers.push(...spelled[choices.next().value % runs.length]);
      expectTwinsToAgree(numbers.slice(0, numbers.length - cut), size);
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['one letter', 'a'.repeat(600_000)],
  ['a Fibonacci word', fibonacciWord(600_000)],
  ['counting', Array.from({ length: 150_000 }, (_, i) => i * i).join()],
])('and on %s, long enough to grow its memory and recurse deeply', (_, text) => {
  expectTwinsToAgree(Buffer.from(text), 128);
});

test('and on repeated phrases of symbols too large for 16 bits', () => {
  const period = [65_536, 3, 4, 65_536, 3, 4, 5, 65_536, 3, 3, 9, 2, 65_536, 3, 4, 4];
  const symbols = new Int32Array(4_300_000).map((_, i) => period[i % 16]);
  const starts = sortInKernel({ symbols, alphabetSize: 65_537 });
  const narrow = symbols.map((symbol) => Math.min(symbol, 10));
  const expected = sortInKernel({ symbols: narrow, alphabetSize: 11 });
  expect(Buffer.from(starts.buffer).equals(Buffer.from(expected.buffer))).toBe(true);
});

test('without WebAssembly the twin does the work', async () => {
  vi.resetModules();
  vi.stubGlobal('WebAssembly', undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const { buildSuffixArray } = await import('../index.js');
  expect([...buildSuffixArray('cocoa').starts]).toEqual([4, 2, 0, 3, 1]);
});
