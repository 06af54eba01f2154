import { MinHashError, refuseOption } from './errors.js';
import { borrowHashes, hashText, type MemberHashes } from './hashing.js';
import { incompatible, resolveSettings, type SketchOptions } from './settings.js';
import { type Sketch, sketchHashes } from './sketches/sketch.js';

/** Runs of so many words, or of so many characters (code points): `words:3`, `chars:5`. */
export type Shingling = `words:${number}` | `chars:${number}`;

/** Shingle i is `text.slice(starts[i], starts[i + width] - gap)`. */
interface Windows {
  readonly text: string;
  readonly count: number;
  readonly width: number;
  /** The length of what parts two units: 1 for words, and 0 for characters. */
  readonly gap: number;
  /** Where each word or character starts, and last where one more would. */
  readonly starts: Int32Array;
}

const SHINGLING = /^(words|chars):([1-9]\d{0,2})$/;

export function isShingling(text: string): text is Shingling {
  return SHINGLING.test(text);
}

function windowsOf(words: readonly string[], shingling: Shingling): Windows {
  const [, unit, size] = SHINGLING.exec(shingling) ?? [];
  if (!unit) {
    refuseOption(`A shingling is words:N or chars:N, with N from 1 to 999, not ${shingling}.`);
  }
  if (!Array.isArray(words) || words.some((word) => typeof word !== 'string')) {
    throw new MinHashError('invalid-member', 'Expected an array of words. Split the text first.');
  }
  const text = words.join(' ');
  const starts = unit === 'words' ? wordStarts(words) : characterStarts(text);
  const units = starts.length - 1;
  const width = Math.min(Number(size), units);
  const count = units === 0 ? 0 : units - width + 1;
  return { text, count, width, gap: unit === 'words' ? 1 : 0, starts };
}

function wordStarts(words: readonly string[]): Int32Array {
  const starts = new Int32Array(words.length + 1);
  for (let i = 0; i < words.length; i++) starts[i + 1] = starts[i] + words[i].length + 1;
  return starts;
}

function characterStarts(text: string): Int32Array {
  const starts = new Int32Array(text.length + 1);
  let count = 0;
  for (let at = 0; at < text.length; ) {
    at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
    starts[++count] = at;
  }
  return starts.subarray(0, count + 1);
}

/**
 * Every run of N words or characters in the words joined by one space, in order, with repeats.
 * A text shorter than N is one shingle, and a text with no words has none.
 *
 * @throws {MinHashError} `invalid-option` if the shingling does not parse.
 */
export function shinglesOf(words: readonly string[], shingling: Shingling): string[] {
  const { text, count, width, gap, starts } = windowsOf(words, shingling);
  return Array.from({ length: count }, (_, i) => text.slice(starts[i], starts[i + width] - gap));
}

/**
 * The minima of `sketchOf(shinglesOf(words, shingling))`, without making the strings. The shingling
 * is appended to the sketch's `tokenizer`, so that sketches of different shingles are never compared.
 */
export function sketchShingles(
  words: readonly string[],
  shingling: Shingling,
  options: SketchOptions = {},
): Sketch {
  const tokenizer = options.tokenizer ? `${options.tokenizer} ${shingling}` : shingling;
  return sketchHashes(hashShingles(words, shingling), resolveSettings({ ...options, tokenizer }));
}

/** The result is borrowed: see `borrowHashes`. */
function hashShingles(words: readonly string[], shingling: Shingling): MemberHashes {
  const { text, count, width, gap, starts } = windowsOf(words, shingling);
  const hashes = borrowHashes(count);
  for (let i = 0; i < count; i++) hashText(text, starts[i], starts[i + width] - gap, hashes, i);
  return hashes;
}

/** All of a text's distinct shingles, at 8 bytes each, for checking what a sketch only estimates. */
export interface ShingleSet {
  readonly shingling: Shingling;
  /** Ascending 53-bit hashes. Two sets of 10,000 share one by accident once in 90 million times. */
  readonly hashes: Float64Array;
}

/** Takes O(n log n) for n shingles. */
export function shingleSetOf(words: readonly string[], shingling: Shingling): ShingleSet {
  const halves = hashShingles(words, shingling);
  const hashes = new Float64Array(halves.length / 2);
  for (let i = 0; i < hashes.length; i++) {
    hashes[i] = halves[2 * i] * 2 ** 21 + (halves[2 * i + 1] >>> 11);
  }
  hashes.sort();
  let size = 0;
  for (let i = 0; i < hashes.length; i++) {
    if (i === 0 || hashes[i] !== hashes[i - 1]) hashes[size++] = hashes[i];
  }
  return { shingling, hashes: hashes.slice(0, size) };
}

/**
 * The true Jaccard similarity of two shingle sets, in O(m + n). Two empty sets score 1.
 *
 * @throws {MinHashError} `incompatible-sketches` if their shinglings differ.
 */
export function exactJaccard(a: ShingleSet, b: ShingleSet): number {
  if (a.shingling !== b.shingling) throw incompatible(`${a.shingling} and ${b.shingling}`);
  const shared = countShared(a.hashes, b.hashes);
  const union = a.hashes.length + b.hashes.length - shared;
  return union === 0 ? 1 : shared / union;
}

/** A merge without branches: which side advances is a coin toss that no processor can predict. */
function countShared(a: Float64Array, b: Float64Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const left = a[i];
    const right = b[j];
    shared += Number(left === right);
    i += Number(left <= right);
    j += Number(right <= left);
  }
  return shared;
}
