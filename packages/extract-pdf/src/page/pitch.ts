import { shareOf } from '../arrays.js';
import { Field, PIECE_LENGTH, type Pieces } from './pieces.js';

const FEWEST_WORDS = 3;
const ENOUGH_WORDS = 40;
/** In characters, however long the word: whole phrases have much the same pitch in any font. */
const TOLERANCE = 0.1;
/** An accent or a slanted letter may stick out of its word. */
const LEAST_SHARE = 0.85;

/** Whether a page's words in this font are as wide as they are long; undefined if they are too few. */
export function hasFixedPitch(
  { text, integers, floats }: Pieces,
  handle: number,
): boolean | undefined {
  const pitches = new Map<string, number>();
  let styled = 0;
  for (let at = 0; at < integers.length && pitches.size < ENOUGH_WORDS; at += PIECE_LENGTH) {
    if (integers[at + Field.object] !== 0) styled = at;
    if (integers[styled + Field.font] !== handle) continue;
    const start = at > 0 ? integers[at - PIECE_LENGTH + Field.textEnd] : 0;
    const word = text.slice(start, integers[at + Field.textEnd]);
    const width = floats[at + Field.right] - floats[at + Field.left];
    // Digits and East Asian characters are equally wide in any font.
    if (/[a-z]{2}/i.test(word))
      pitches.set(word, width / word.length / floats[styled + Field.size]);
  }
  if (pitches.size < FEWEST_WORDS) return undefined;
  const usual = [...pitches.values()].sort((a, b) => a - b)[pitches.size >> 1];
  const fits = ([word, pitch]: [string, number]): boolean =>
    Math.abs(pitch / usual - 1) * word.length < TOLERANCE;
  return shareOf([...pitches], fits) >= LEAST_SHARE;
}
