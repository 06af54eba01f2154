import type { ByteReader } from '@weblode/extract-core/binary';
import { unsupportedEncryption } from './password.js';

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
