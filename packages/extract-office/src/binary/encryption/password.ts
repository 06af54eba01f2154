import { hash } from 'node:crypto';
import { ExtractError } from '@weblode/extract-core';
import type { ByteReader } from '@weblode/extract-core/binary';

/** Excel encrypts with this when a workbook is only protected against changes. */
const DEFAULT_PASSWORD = 'VelvetSweatshop';

/**
 * Tries the user's password, then Office's default one. `attempt` gives undefined for a wrong one.
 *
 * @throws {ExtractError} `encrypted` if neither fits.
 */
export function unlock<Key>(
  password: string | undefined,
  attempt: (password: string) => Key | undefined,
): Key {
  const key = (password === undefined ? undefined : attempt(password)) ?? attempt(DEFAULT_PASSWORD);
  if (key !== undefined) return key;
  throw locked(password);
}

export function locked(password: string | undefined): ExtractError {
  const advice =
    password === undefined ? 'Give its password to read it.' : 'The password is wrong.';
  return new ExtractError('encrypted', `The file is encrypted. ${advice}`);
}

export function unsupportedEncryption(): ExtractError {
  return new ExtractError(
    'encrypted',
    'The file is encrypted by a method that cannot be read here. Save a copy without a password.',
  );
}

export interface CryptoApiHeader {
  readonly keySize: number;
  readonly salt: Uint8Array;
  /** Sixteen random bytes and then their hash, both encrypted. */
  readonly verifier: Uint8Array;
}

/** Reads the header and verifier ([MS-OFFCRYPTO] 2.3.2, 2.3.3) that follow the version. */
export function readCryptoApiHeader(
  reader: ByteReader,
  encryptedHashSize: number,
): CryptoApiHeader {
  const headerSize = reader.skip(4).u32();
  const headerEnd = reader.position + headerSize;
  const keyBits = reader.skip(16).u32() || 40;
  if (keyBits % 8 !== 0 || keyBits > 256) throw unsupportedEncryption();
  const salt = reader.seek(headerEnd + 4).take(16);
  const verifier = Buffer.concat([reader.take(16), reader.skip(4).take(encryptedHashSize)]);
  return { keySize: keyBits / 8, salt, verifier };
}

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
