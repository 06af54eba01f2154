// The two RC4 schemes of Office 97 to 2003 ([MS-OFFCRYPTO] 2.3.5 and 2.3.6).
import { ByteReader } from '@weblode/extract-core/binary';
import {
  digest,
  littleEndian32,
  passwordBytes,
  readCryptoApiHeader,
  unlock,
  unsupportedEncryption,
} from './password.js';

/** The key for each numbered block. */
export type BlockKeys = (block: number) => Uint8Array;

/** Checks the password against an encryption header. @throws {ExtractError} `encrypted`. */
export function unlockRc4(header: Uint8Array, password: string | undefined): BlockKeys {
  const reader = new ByteReader(header);
  const minorVersion = reader.skip(2).u16();
  if (minorVersion === 1) {
    const salt = reader.take(16);
    const verifier = reader.take(32);
    return unlock(password, (guess) => verified(officeKeys(guess, salt), verifier, 'md5'));
  }
  if (minorVersion !== 2) throw unsupportedEncryption();
  const { salt, keySize, verifier } = readCryptoApiHeader(reader, 20);
  return unlock(password, (guess) =>
    verified(cryptoApiKeys(guess, salt, keySize), verifier, 'sha1'),
  );
}

export function decryptBlocks(bytes: Uint8Array, keys: BlockKeys, blockSize: number): Uint8Array {
  const plain = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at += blockSize) {
    plain.set(rc4(keys(at / blockSize), bytes.subarray(at, at + blockSize)), at);
  }
  return plain;
}

/** Written out here because OpenSSL 3 no longer offers it. */
export function rc4(key: Uint8Array, bytes: Uint8Array): Uint8Array {
  const state = new Uint8Array(256).map((_, index) => index);
  for (let i = 0, j = 0; i < 256; i++) {
    j = (j + state[i] + key[i % key.length]) & 255;
    swap(state, i, j);
  }
  const result = new Uint8Array(bytes.length);
  for (let at = 0, j = 0; at < bytes.length; at++) {
    const i = (at + 1) & 255;
    j = (j + state[i]) & 255;
    swap(state, i, j);
    result[at] = bytes[at] ^ state[(state[i] + state[j]) & 255];
  }
  return result;
}

function swap(state: Uint8Array, i: number, j: number): void {
  const held = state[i];
  state[i] = state[j];
  state[j] = held;
}

function officeKeys(password: string, salt: Uint8Array): BlockKeys {
  const unit = Buffer.concat([digest('md5', passwordBytes(password)).subarray(0, 5), salt]);
  const base = digest('md5', Buffer.alloc(unit.length * 16, unit)).subarray(0, 5);
  return (block) => digest('md5', base, littleEndian32(block));
}

function cryptoApiKeys(password: string, salt: Uint8Array, keySize: number): BlockKeys {
  const base = digest('sha1', salt, passwordBytes(password));
  // A 40-bit key is padded with zeros to 128 bits.
  const padding = Buffer.alloc(keySize === 5 ? 11 : 0);
  return (block) =>
    Buffer.concat([digest('sha1', base, littleEndian32(block)).subarray(0, keySize), padding]);
}

function verified(keys: BlockKeys, verifier: Uint8Array, algorithm: string): BlockKeys | undefined {
  const plain = rc4(keys(0), verifier);
  return digest(algorithm, plain.subarray(0, 16)).equals(plain.subarray(16)) ? keys : undefined;
}
