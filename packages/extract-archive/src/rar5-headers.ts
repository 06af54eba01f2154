// The headers of RAR 5 (rarlab.com/technote.htm), for what libarchive does not check.

export interface Rar5Headers {
  /** The CRC-32 of each entry in turn, where it has one. */
  readonly checksums: readonly (number | undefined)[];
  /** Whether the block that ends an archive was reached. */
  readonly isWhole: boolean;
}

const SIGNATURE_BYTES = 8;
const [FILE, END] = [2, 5];
const Block = { hasExtra: 1, hasData: 2 } as const;
const File = { hasTime: 2, hasChecksum: 4 } as const;

export function readRar5Headers(archive: Buffer): Rar5Headers {
  const checksums: (number | undefined)[] = [];
  let at = SIGNATURE_BYTES;
  /** Seven bits a byte. Infinity if it has no end. */
  function number(): number {
    for (let value = 0, scale = 1; at < archive.length && scale < 2 ** 70; scale *= 128) {
      value += (archive[at] & 0x7f) * scale;
      if (archive[at++] < 0x80) return value;
    }
    return Infinity;
  }
  for (;;) {
    at += 4;
    const end = number() + at;
    if (end > archive.length) return { checksums, isWhole: false };
    const [type, flags] = [number(), number()];
    if (type === END) return { checksums, isWhole: true };
    if (flags & Block.hasExtra) number();
    const dataSize = flags & Block.hasData ? number() : 0;
    if (type === FILE) {
      const [fileFlags, _size, _attributes] = [number(), number(), number()];
      if (fileFlags & File.hasTime) at += 4;
      const hasChecksum = fileFlags & File.hasChecksum && at + 4 <= end;
      checksums.push(hasChecksum ? archive.readUInt32LE(at) : undefined);
    }
    at = end + dataSize;
  }
}
