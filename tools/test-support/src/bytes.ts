// Little-endian building blocks for the fixtures of binary formats.

/** A string stands for its Latin-1 bytes, and a list for its items joined. */
export type Bytes = Uint8Array | string | readonly Bytes[];

export function join(...parts: readonly Bytes[]): Buffer {
  return Buffer.concat(
    parts.map((part: Bytes): Uint8Array => {
      if (typeof part === 'string') return Buffer.from(part, 'latin1');
      return part instanceof Uint8Array ? part : join(...part);
    }),
  );
}

export function u8(...values: number[]): Buffer {
  return Buffer.from(values);
}

export function u16(...values: number[]): Buffer {
  return join(values.map((value: number): Buffer => u8(value, value >> 8)));
}

export function u32(...values: number[]): Buffer {
  return join(values.map((value: number): Buffer => u16(value, value >> 16)));
}

export function f64(value: number): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleLE(value);
  return bytes;
}

export function utf16(text: string): Buffer {
  return Buffer.from(text, 'utf16le');
}

export function zeros(length: number): Buffer {
  return Buffer.alloc(length);
}

/** A Windows FILETIME. */
export function fileTime(iso: string): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt(Date.parse(iso) - Date.UTC(1601, 0, 1)) * 10_000n);
  return bytes;
}
