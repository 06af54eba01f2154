// The traditional cipher (APPNOTE 6.1) and WinZip's "AES Encryption Information" (AE-1, AE-2).

import { createCipheriv, createHmac, pbkdf2Sync } from 'node:crypto';
import type { Seekable } from '@weblode/extract-core';
import { ByteReader, ByteStream, type Chunks } from '@weblode/extract-core/binary';
import type { ZipEntry } from '@weblode/extract-core/zip';
import { damaged, locked, unsupported } from '../damage.js';

const LOCAL_HEADER_SIZE = 30;
const SIZES_FOLLOW_DATA = 0x08;
const STRONG_ENCRYPTION = 0x40;
const AES_METHOD = 99;
const AES_FIELD = 0x9901;
const AES_BLOCK_SIZE = 16;
const MAC_SIZE = 10;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  return crc;
});

/** Gives an encrypted entry's packed data, and the method that it was packed with. */
export async function decrypt(
  file: Seekable,
  entry: ZipEntry,
  stored: Chunks,
  password: string,
): Promise<{ packed: Chunks; method: number }> {
  const header = new ByteReader(await file.read(entry.offset, LOCAL_HEADER_SIZE));
  const flags = header.seek(6).u16();
  if (flags & STRONG_ENCRYPTION) throw unsupported("PKWARE's strong encryption");
  const input = new ByteStream(stored);
  if (entry.method !== AES_METHOD) {
    const check = flags & SIZES_FOLLOW_DATA ? header.seek(11).u8() : (entry.crc32 ?? 0) >>> 24;
    return { packed: decryptTraditional(input, password, check), method: entry.method };
  }
  const extraStart = entry.offset + LOCAL_HEADER_SIZE + header.seek(26).u16();
  const extra = new ByteReader(await file.read(extraStart, header.u16()));
  while (extra.u16() !== AES_FIELD) extra.take(extra.u16());
  const strength = extra.skip(6).u8();
  if (strength < 1 || strength > 3) throw damaged('encryption header');
  const end = entry.compressedSize - MAC_SIZE;
  return { packed: decryptAes(input, password, 8 + 8 * strength, end), method: extra.u16() };
}

async function* decryptTraditional(
  input: ByteStream,
  password: string,
  check: number,
): AsyncGenerator<Uint8Array> {
  const keys = Int32Array.of(0x12345678, 0x23456789, 0x34567890);
  const absorb = (byte: number): number => {
    keys[0] = (keys[0] >>> 8) ^ CRC_TABLE[(keys[0] ^ byte) & 0xff];
    keys[1] = Math.imul(keys[1] + (keys[0] & 0xff), 134775813) + 1;
    keys[2] = (keys[2] >>> 8) ^ CRC_TABLE[(keys[2] ^ (keys[1] >>> 24)) & 0xff];
    return byte;
  };
  const decryptByte = (byte: number): number =>
    absorb((byte ^ (Math.imul(keys[2] | 2, (keys[2] | 2) ^ 1) >>> 8)) & 0xff);
  Buffer.from(password).forEach(absorb);
  if ((await input.read(12)).map(decryptByte)[11] !== check) throw locked(password);
  for await (const chunk of input.rest()) yield chunk.map(decryptByte);
}

async function* decryptAes(
  input: ByteStream,
  password: string,
  keySize: number,
  end: number,
): AsyncGenerator<Uint8Array> {
  const keys = pbkdf2Sync(password, await input.read(keySize / 2), 1000, 2 * keySize + 2, 'sha1');
  if (!keys.subarray(-2).equals(await input.read(2))) throw locked(password);
  const mac = createHmac('sha1', keys.subarray(keySize, 2 * keySize));
  // This counter mode counts little-endian, which OpenSSL's does not, so we encrypt the counters.
  const cipher = createCipheriv(`aes-${keySize * 8}-ecb`, keys.subarray(0, keySize), null);
  for (let counter = 1; input.position < end; ) {
    const chunk = await input.read(Math.min(2 ** 16, end - input.position));
    mac.update(chunk);
    const counters = Buffer.alloc(Math.ceil(chunk.length / AES_BLOCK_SIZE) * AES_BLOCK_SIZE);
    for (let at = 0; at < counters.length; at += AES_BLOCK_SIZE)
      counters.writeUIntLE(counter++, at, 6);
    const pad = cipher.update(counters);
    yield chunk.map((byte, i) => byte ^ pad[i]);
  }
  const stated = await input.read(MAC_SIZE);
  if (!stated.equals(mac.digest().subarray(0, MAC_SIZE))) throw damaged('data');
}
