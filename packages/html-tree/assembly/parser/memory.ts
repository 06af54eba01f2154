// A page's text, nodes and output lie in one arena, which the next page reuses.

const PAGE_BYTES: usize = 65_536;
const MOST_BYTES: usize = 1 << 30;

let top: usize = 0;
let limit: usize = 0;

/** Stops the kernel. The caller then gives the page to parse5. */
export function giveUp(): void {
  unreachable();
}

export function clearArena(): void {
  top = (__heap_base + 15) & ~15;
  limit = (memory.size() as usize) * PAGE_BYTES;
}

/** Successive calls give adjoining bytes, which are not cleared. */
export function allocate(bytes: usize): usize {
  const start = top;
  top += bytes;
  if (top > limit) grow();
  return start;
}

/** Takes back all that was allocated from an address on. */
export function release(address: usize): void {
  top = address;
}

function grow(): void {
  const wanted = top + (top >> 1);
  if (top > MOST_BYTES || memory.grow(((wanted - limit) / PAGE_BYTES + 1) as i32) < 0) giveUp();
  limit = (memory.size() as usize) * PAGE_BYTES;
}

/** Text is in UTF-16, so that an address leads straight to an offset in the caller's string. */
export const CHAR: usize = 2;

export function charAt(address: usize): u32 {
  return load<u16>(address);
}

export function areSame(a: usize, b: usize, bytes: usize): bool {
  let at: usize = 0;
  for (; at + 8 <= bytes; at += 8) if (load<u64>(a + at) !== load<u64>(b + at)) return false;
  for (; at < bytes; at += CHAR) if (charAt(a + at) !== charAt(b + at)) return false;
  return true;
}
