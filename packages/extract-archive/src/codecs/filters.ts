// The reversible filters that xz and 7z apply before compressing.
import type { Chunks } from '@weblode/extract-core/binary';

const CALL_SIZE = 5;

/** Undoes the delta filter, which stores each byte less the one `distance` before it. */
export async function* undoDelta(chunks: Chunks, distance: number): AsyncGenerator<Uint8Array> {
  let history: Uint8Array = new Uint8Array(distance);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([history, chunk]);
    for (let i = distance; i < bytes.length; i++) bytes[i] += bytes[i - distance];
    history = bytes.subarray(-distance);
    yield bytes.subarray(distance);
  }
}

/** Undoes BCJ, which makes the targets of x86 calls and jumps absolute so that they repeat. */
export async function* undoX86(chunks: Chunks): AsyncGenerator<Uint8Array> {
  let tail: Uint8Array = new Uint8Array(0);
  /** Where in the stream the tail starts. */
  let offset = 0;
  /** Bit n is set if the byte n + 1 places back was an opcode that was left alone. */
  let skipped = 0;
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([tail, chunk]);
    let at = 0;
    while (at + CALL_SIZE <= bytes.length) {
      const isOpcode = (bytes[at] & 0xfe) === 0xe8;
      if (isOpcode && wasConverted(bytes, at, skipped)) {
        const address = offset + at + CALL_SIZE;
        bytes.writeInt32LE(relativeTarget(bytes.readInt32LE(at + 1), address, skipped), at + 1);
        skipped = 0;
        at += CALL_SIZE;
      } else {
        skipped = ((skipped << 1) | Number(isOpcode)) & 7;
        at++;
      }
    }
    offset += at;
    tail = bytes.subarray(at);
    yield bytes.subarray(0, at);
  }
  yield tail;
}

/** The encoder converts near targets, unless a skipped opcode's operand makes that ambiguous. */
function wasConverted(bytes: Buffer, at: number, skipped: number): boolean {
  if (!isSignByte(bytes[at + 4])) return false;
  const isAlone = (skipped & (skipped - 1)) === 0;
  return skipped === 0 || (isAlone && !isSignByte(bytes[at + 4 - placesBack(skipped)]));
}

function relativeTarget(absolute: number, address: number, skipped: number): number {
  let target = (absolute - address) | 0;
  const shift = 24 - 8 * placesBack(skipped);
  if (skipped !== 0 && isSignByte((target >> shift) & 0xff)) {
    target = ((target ^ ((1 << (shift + 8)) - 1)) - address) | 0;
  }
  return (target << 7) >> 7;
}

function placesBack(skipped: number): number {
  return 32 - Math.clz32(skipped);
}

function isSignByte(byte: number): boolean {
  return byte === 0 || byte === 0xff;
}
