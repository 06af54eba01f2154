// Encrypted docx, xlsx and pptx files: standard and agile encryption ([MS-OFFCRYPTO] 2.3.4).
import { createDecipheriv, hash } from 'node:crypto';
import { ExtractError, type Output, type ParseContext, type Source } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import type { CompoundStorage } from '@weblode/extract-core/ole2';
import { readRequired, withDocument } from '../compound-document.js';
import { decodeLatin1 } from '../latin1.js';
import { readCryptoApiHeader } from './crypto-api.js';
import { parseDecrypted } from './decrypted.js';
import { digest, littleEndian32, passwordBytes } from './digest.js';
import { unlock, unsupportedEncryption } from './password.js';

type Decrypt = (bytes: Uint8Array) => Uint8Array;

const STANDARD_SPINS = 50_000;
/** Ten times what Office uses; more would let a tiny file take minutes. */
const MAX_SPINS = 1_000_000;
const SEGMENT_SIZE = 4096;
const HASHES = new Set(['md5', 'sha1', 'sha256', 'sha384', 'sha512']);
const AES_KEY_SIZES = new Set([16, 24, 32]);
const BLOCK_KEYS = {
  encryptedVerifierHashInput: 'fea7d2763b4b9e79',
  encryptedVerifierHashValue: 'd7aa0f6d3061344e',
  encryptedKeyValue: '146e0be7abacd0d6',
};

/** Decrypts the package and reads it in the file's place. */
export function parseEncryptedPackage(
  source: Source,
  output: Output,
  context: ParseContext,
): Promise<void> {
  return withDocument(source, output, (root) => readPackage(root, output, context));
}

async function readPackage(
  root: CompoundStorage,
  output: Output,
  context: ParseContext,
): Promise<void> {
  const { password } = context;
  const info = await root.stream('EncryptionInfo')?.read();
  if (!info) throw unsupportedEncryption();
  const header = new ByteReader(info);
  const decrypt =
    header.skip(2).u16() === 4
      ? unlockAgile(decodeLatin1(info), password)
      : unlockStandard(header, password);
  const reader = new ByteReader(await readRequired(root, 'EncryptedPackage', output));
  const size = reader.u64();
  await parseDecrypted(decrypt(reader.take(reader.remaining)).subarray(0, size), output, context);
}

function unlockStandard(header: ByteReader, password: string | undefined): Decrypt {
  const { salt, keySize, verifier } = readCryptoApiHeader(header, 32);
  return unlock(password, (guess) => {
    const base = digest('sha1', stretch('sha1', salt, guess, STANDARD_SPINS), littleEndian32(0));
    const halves = [0x36, 0x5c].map((pad) =>
      digest(
        'sha1',
        Buffer.alloc(64).map((_, i) => pad ^ (base[i] ?? 0)),
      ),
    );
    const key = Buffer.concat(halves).subarray(0, keySize);
    const plain = aes(key, null, verifier);
    if (!digest('sha1', plain.subarray(0, 16)).equals(plain.subarray(16, 36))) return undefined;
    return (bytes: Uint8Array) => aes(key, null, bytes);
  });
}

function unlockAgile(xml: string, password: string | undefined): Decrypt {
  const keyData = attributesOf(xml, /<(?:\w+:)?keyData\s([^<>]*)/);
  const encryptor = attributesOf(xml, /<(?:\w+:)?encryptedKey\s([^<>]*)/);
  const key = unlock(password, (guess) => agileKey(encryptor, guess)).subarray(
    0,
    Number(keyData.keyBits) / 8,
  );
  const salt = Buffer.from(keyData.saltValue, 'base64');
  return (bytes) => {
    const segments: Uint8Array[] = [];
    for (let at = 0; at < bytes.length; at += SEGMENT_SIZE) {
      const vector = digest(keyData.hashAlgorithm, salt, littleEndian32(at / SEGMENT_SIZE));
      segments.push(aes(key, vector, bytes.subarray(at, at + SEGMENT_SIZE)));
    }
    return Buffer.concat(segments);
  };
}

function agileKey(encryptor: Record<string, string>, password: string): Uint8Array | undefined {
  const { hashAlgorithm, spinCount, keyBits } = encryptor;
  if (!(Number(spinCount) <= MAX_SPINS) || !AES_KEY_SIZES.has(Number(keyBits) / 8))
    throw unsupportedEncryption();
  const salt = Buffer.from(encryptor.saltValue, 'base64');
  const base = stretch(hashAlgorithm, salt, password, Number(spinCount));
  const [input, expected, key] = Object.entries(BLOCK_KEYS).map(([name, block]) => {
    const blockKey = resized(
      digest(hashAlgorithm, base, Buffer.from(block, 'hex')),
      Number(keyBits) / 8,
    );
    return aes(blockKey, salt, Buffer.from(encryptor[name] ?? '', 'base64'));
  });
  const actual = digest(hashAlgorithm, input.subarray(0, salt.length));
  return actual.equals(expected.subarray(0, actual.length)) ? key : undefined;
}

/** The descriptor's values are all numbers, names or base64, so it needs no XML parser. */
function attributesOf(xml: string, element: RegExp): Record<string, string> {
  const pairs = (element.exec(xml)?.[1] ?? '').matchAll(/\s*([\w:]+)="([^"]*)"/gy);
  const attributes = Object.fromEntries([...pairs].map(([, name, value]) => [name, value]));
  const hashAlgorithm = attributes.hashAlgorithm?.toLowerCase().replace('-', '');
  const isAesCbc =
    attributes.cipherAlgorithm === 'AES' && attributes.cipherChaining === 'ChainingModeCBC';
  if (!isAesCbc || !HASHES.has(hashAlgorithm) || !attributes.saltValue)
    throw unsupportedEncryption();
  return { ...attributes, hashAlgorithm };
}

function stretch(algorithm: string, salt: Uint8Array, password: string, spins: number): Buffer {
  const block = Buffer.concat([Buffer.alloc(4), digest(algorithm, salt, passwordBytes(password))]);
  for (let spin = 0; spin < spins; spin++) {
    block.writeUInt32LE(spin);
    // A digest comes four times as fast in a string as in a new Buffer.
    block.write(hash(algorithm, block, 'binary'), 4, 'binary');
  }
  return block.subarray(4);
}

function resized(bytes: Uint8Array, size: number): Buffer {
  const result = Buffer.alloc(size, 0x36);
  result.set(bytes.subarray(0, size));
  return result;
}

/** Decrypts the whole blocks: in CBC mode given a vector, else in ECB mode. */
function aes(key: Uint8Array, vector: Uint8Array | null, bytes: Uint8Array): Buffer {
  if (!AES_KEY_SIZES.has(key.length)) {
    throw new ExtractError(
      'malformed',
      'The file is damaged: its encryption key has a wrong size.',
    );
  }
  const cipher = `aes-${key.length * 8}-${vector ? 'cbc' : 'ecb'}`;
  return createDecipheriv(cipher, key, vector && resized(vector, 16))
    .setAutoPadding(false)
    .update(bytes);
}
