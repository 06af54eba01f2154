// Cuts UTF-8 into words and numbers them. An instance is one lexicon; addresses are in bytes.
import { blankAscii, blankOthers } from './blank';
import { numberAt } from './table';

export { setSeeds, spellingsEnd, spellingsStart, wordCount } from './table';

/** Vector loads may read this far past the end of a text. */
const PADDING: usize = 64;

/** How much of the work the caller has done. A text that is cut has a space between its words. */
enum Stage {
  Raw,
  Normalized,
  Cut,
}

let text: usize = 0;
let room: usize = 0;

/** Where to write a text of up to `byteLength`. The address changes only when the room grows. */
export function reserve(byteLength: usize): usize {
  if (byteLength > room || text === 0) {
    room = max<usize>(2 * room, (byteLength + 63) & ~63);
    // A word and its separator take at least two bytes, and their number four.
    text = heap.alloc(3 * (room + PADDING));
  }
  return text;
}

export function numbersStart(): usize {
  return text + room + PADDING;
}

/** Numbers the words of the text and returns how many there are, or -1 if it must be taken a stage further. */
export function numberWords(byteLength: usize, stage: Stage): i32 {
  const end = text + byteLength;
  memory.fill(end, 0, PADDING);
  const hasOthers = blankAscii(text, end) && stage !== Stage.Cut;
  if (hasOthers && !blankOthers(text, end, stage === Stage.Normalized)) return -1;
  let number = numbersStart();
  let endsInWord: u64 = 0;
  for (let block = text; block < end; block += 64) {
    const inWords = nonZeroBits(block);
    let starts = inWords & ~((inWords << 1) | endsInWord);
    endsInWord = inWords >> 63;
    for (; starts !== 0; starts &= starts - 1) {
      store<i32>(number, numberAt(block + <usize>ctz(starts)));
      number += 4;
    }
  }
  return <i32>((number - numbersStart()) >> 2);
}

/** Numbers the whole text, which is not empty and has no zero, as one word. */
export function numberWhole(byteLength: usize): i32 {
  store<u8>(text + byteLength, 0);
  return numberAt(text);
}

function nonZeroBits(block: usize): u64 {
  const low = zeroBits(block) | (zeroBits(block + 16) << 16);
  const high = zeroBits(block + 32) | (zeroBits(block + 48) << 16);
  return ~(low | (high << 32));
}

function zeroBits(at: usize): u64 {
  return <u64>i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(0)));
}
