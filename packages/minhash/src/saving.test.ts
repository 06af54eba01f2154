import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SAMPLES } from '../test/samples.js';
import { withCode } from '../test/sets.js';
import { LshIndex, loadBitSketch, loadIndex, loadSketch, saveIndex, saveSketch } from './index.js';

const read = (name) =>
  new Uint8Array(readFileSync(new URL(`../test/format-1/${name}.bin`, import.meta.url)));

describe.each([
  ['k-permutation', saveSketch, loadSketch],
  ['one-permutation', saveSketch, loadSketch],
  ['weighted', saveSketch, loadSketch],
  ['three-bits', saveSketch, loadBitSketch],
  ['index', saveIndex, loadIndex],
])('%s', (name, save, load) => {
  test('is made today as format 1 made it, and opens', () => {
    expect(save(SAMPLES[name])).toEqual(read(name));
    expect(load(read(name))).toEqual(SAMPLES[name]);
    expect(save(load(read(name)))).toEqual(read(name));
  });

  test('is refused if newer, cut short or too long', () => {
    const bytes = read(name);
    for (let end = 0; end < bytes.length; end++) {
      expect(() => load(bytes.subarray(0, end))).toThrow(withCode('malformed'));
    }
    expect(() => load(Uint8Array.of(...bytes, 0))).toThrow(withCode('malformed'));
    expect(() => load(bytes.fill(2, 4, 5))).toThrow(withCode('newer-format'));
  });
});

test('a loaded index answers as the saved one did', () => {
  const [[, query]] = SAMPLES.index.entries();
  const loaded = loadIndex(read('index'));
  expect(loaded.nearest(query, 2)).toEqual(SAMPLES.index.nearest(query, 2));
  expect(loaded.query(query)[0]).toEqual({ key: 'first', similarity: 1 });
});

test('an empty index keeps its options', () => {
  const options = { threshold: 0.3, recall: 0.9 };
  expect(loadIndex(saveIndex(new LshIndex(options))).options).toEqual(options);
});

test('one kind is not taken for another', () => {
  expect(() => loadSketch(read('index'))).toThrow('their kind is index');
  expect(() => loadIndex('index.bin')).toThrow(withCode('malformed'));
});
