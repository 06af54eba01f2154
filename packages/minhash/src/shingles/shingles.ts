import { borrowHashes, hashText, type MemberHashes } from '../hashing/member-hashes.js';
import { resolveSettings, type SketchOptions } from '../settings.js';
import { type Sketch, sketchHashes } from '../sketches/sketch.js';
import { type Shingling, windowsOf } from './windows.js';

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
export function hashShingles(words: readonly string[], shingling: Shingling): MemberHashes {
  const { text, count, width, gap, starts } = windowsOf(words, shingling);
  const hashes = borrowHashes(count);
  for (let i = 0; i < count; i++) hashText(text, starts[i], starts[i + width] - gap, hashes, i);
  return hashes;
}
