import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';

export interface Check {
  update(bytes: Uint8Array): unknown;
  digest(): Buffer;
}

/** The low and the high half of each entry in turn, for the ECMA-182 polynomial. */
const CRC64_TABLE = new Int32Array(512);
for (let byte = 0; byte < 256; byte++) {
  let crc = BigInt(byte);
  for (let bit = 0; bit < 8; bit++) crc = crc & 1n ? (crc >> 1n) ^ 0xc96c5795d7870f42n : crc >> 1n;
  CRC64_TABLE.set([Number(crc & 0xffffffffn), Number(crc >> 32n)], byte * 2);
}

/** The integrity check with this number in an xz header; null for none, or an unknown one. */
export function createCheck(id: number): Check | null {
  if (id === 1) return createCrc32();
  if (id === 4) return createCrc64();
  return id === 10 ? createHash('sha256') : null;
}

function createCrc32(): Check {
  let crc = 0;
  return {
    update(bytes: Uint8Array): void {
      if (bytes.length > 0) crc = crc32(bytes, crc);
    },
    digest: (): Buffer => littleEndian([crc]),
  };
}

function createCrc64(): Check {
  const halves = Int32Array.of(-1, -1);
  return {
    update(bytes: Uint8Array): void {
      let [low, high] = halves;
      for (let i = 0; i < bytes.length; i++) {
        const entry = ((low ^ bytes[i]) & 0xff) * 2;
        low = ((low >>> 8) | (high << 24)) ^ CRC64_TABLE[entry];
        high = (high >>> 8) ^ CRC64_TABLE[entry + 1];
      }
      halves.set([low, high]);
    },
    digest: (): Buffer => littleEndian([~halves[0], ~halves[1]]),
  };
}

function littleEndian(words: readonly number[]): Buffer {
  return Buffer.from(words.flatMap((word) => [word, word >> 8, word >> 16, word >> 24]));
}
