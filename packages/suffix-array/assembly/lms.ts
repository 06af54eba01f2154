// A bit for each position that says whether it is LMS. Finding them in the text again and again would
// cost two wrongly guessed branches for each.
import { symbolAt } from './memory';

/** Marks the LMS positions, and the end of the text. */
export function markLms<T>(text: usize, length: i32): usize {
  const words = (length >> 5) + 3;
  const marks = heap.alloc((<usize>words) << 2);
  memory.fill(marks, 0, (<usize>words) << 2);
  let next = symbolAt<T>(text, length - 1);
  let nextIsS = 0;
  let at = length - 1;
  let bits = <i32>((length & 31) !== 0);
  store<i32>(marks + ((length >> 5) << 2), 1 << (length & 31));
  while (at > 0) {
    const first = max(at & ~31, 1);
    for (; at >= first; at--) {
      const symbol = symbolAt<T>(text, at - 1);
      const isS = <i32>(symbol < next + nextIsS);
      bits = (bits << 1) | (nextIsS & ~isS);
      next = symbol;
      nextIsS = isS;
    }
    store<i32>(marks + ((first >> 5) << 2), bits << (first & 1));
    bits = 0;
  }
  return marks;
}

export function countLms(marks: usize, length: i32): i32 {
  let count = 0;
  for (let word = 0; word <= length >> 5; word++) count += popcnt(load<i32>(marks + (word << 2)));
  return count - 1;
}

/** The first LMS position after one, or the text's length. */
export function nextLms(marks: usize, after: i32): i32 {
  let at = after + 1;
  let bits = load<u64>(marks + (at >> 3)) >> (at & 7);
  while (bits === 0) {
    at += 56;
    bits = load<u64>(marks + (at >> 3)) >> (at & 7);
  }
  return at + <i32>ctz(bits);
}
