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

test.each([
  ['one letter', 'a'.repeat(1_000_000)],
  ['a Fibonacci word', fibonacciWord(1_000_000)],
  ['counting', Array.from({ length: 150_000 }, (_, i) => i * i).join()],
])('and on %s, long enough to grow its memory and recurse deeply', (_, text) => {
  expectTwinsToAgree(Buffer.from(text), 128);
});

test('without WebAssembly the twin does the work', async () => {
  vi.resetModules();
  vi.stubGlobal('WebAssembly', undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const { buildSuffixArray } = await import('../index.js');
  expect([...buildSuffixArray('cocoa').starts]).toEqual([4, 2, 0, 3, 1]);
});
