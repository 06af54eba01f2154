const WINDOW_SIZE = 4096;
const SHORTEST_MATCH = 3;
const LONGEST_MATCH = 18;

/**
 * Expands LZSS (Storer and Szymanski, 1982) as Visio writes it: a byte of flags before each eight
 * items, and matches that address a ring of 4,096 bytes. The result is under nine times the input.
 */
export function expandLzss(packed: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(packed.length * (LONGEST_MATCH / 2));
  let size = 0;
  for (let at = 0; at < packed.length; ) {
    for (let flags = packed[at++] | 0x100; flags > 1 && at < packed.length; flags >>= 1) {
      if (flags & 1) {
        bytes[size++] = packed[at++];
        continue;
      }
      if (at + 2 > packed.length) return bytes.subarray(0, size);
      const [low, high] = [packed[at++], packed[at++]];
      const position = (((high & 0xf0) << 4) | low) + LONGEST_MATCH;
      const distance = (size - position) & (WINDOW_SIZE - 1) || WINDOW_SIZE;
      for (const end = size + (high & 0xf) + SHORTEST_MATCH; size < end; size++) {
        bytes[size] = size < distance ? 0 : bytes[size - distance];
      }
    }
  }
  return bytes.subarray(0, size);
}
