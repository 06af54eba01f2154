import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  buildSuffixArray,
  indexDocuments,
  loadDocumentIndex,
  loadSuffixArray,
  saveIndex,
} from './index.js';

const withCode = (code) => expect.objectContaining({ code });
const sample = () => readFileSync(new URL('../test/documents-v1.bin', import.meta.url));
const anyUnits = fc.string({ unit: fc.constantFrom('a', '\0', '\ud83c', '\udfb5', '\ufeff') });

test.each([
  ['strings', anyUnits],
  ['bytes', fc.uint8Array()],
  ['integers', fc.int32Array()],
])('an index of %s comes back as it was, from any alignment', (_, sequences) => {
  const shifted = (index) => Buffer.from([0, ...saveIndex(index)]).subarray(1);
  fc.assert(
    fc.property(sequences, fc.array(sequences), (sequence, documents) => {
      const [single, many] = [buildSuffixArray(sequence), indexDocuments(documents)];
      expect(loadSuffixArray(shifted(single))).toEqual(single);
      expect(loadDocumentIndex(shifted(many))).toEqual(many);
    }),
  );
});

test('a string too long for one call comes back whole', () => {
  const text = 'abc'.repeat(100_000);
  expect(loadSuffixArray(saveIndex(buildSuffixArray(text))).sequence).toBe(text);
});

test('format 1 still opens', () => {
  expect(loadDocumentIndex(sample())).toEqual(indexDocuments(['cocoa', '', 'coconut 🥥']));
});

test('a newer format is refused', () => {
  expect(() => loadDocumentIndex(sample().fill(2, 4, 5))).toThrow(withCode('newer-format'));
});

test('every cut and every changed byte is noticed', () => {
  const whole = sample();
  for (let at = 0; at < whole.length; at++) {
    const changed = Uint8Array.from(whole);
    changed[at] ^= 1;
    const refusal = withCode(expect.stringMatching(/malformed|newer-format/));
    expect(() => loadDocumentIndex(changed)).toThrow(refusal);
    expect(() => loadDocumentIndex(whole.subarray(0, at))).toThrow(withCode('malformed'));
  }
});

test('anything else is refused', () => {
  expect(() => loadSuffixArray(sample())).toThrow('hold a document index');
  expect(() => loadSuffixArray('index.bin')).toThrow(withCode('malformed'));
});
