import { hash } from 'node:crypto';

export function digest(algorithm: string, ...parts: Uint8Array[]): Buffer {
  return hash(algorithm, Buffer.concat(parts), 'buffer');
}

export function littleEndian32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

export function passwordBytes(password: string): Buffer {
  return Buffer.from(password, 'utf16le');
}
