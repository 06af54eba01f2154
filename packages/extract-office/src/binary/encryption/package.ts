// Encrypted docx, xlsx and pptx files: standard and agile encryption ([MS-OFFCRYPTO] 2.3.4).

import { createDecipheriv, hash } from 'node:crypto';
import { identify, openSource, type Parse, type Parser } from '@weblode/extract-core';
import { ByteReader, decodeLatin1 } from '@weblode/extract-core/binary';
import { damaged } from '../../damage.js';
import { compoundParser, readRequired } from '../compound-document.js';
import {
  digest,
  littleEndian32,
  passwordBytes,
  readCryptoApiHeader,
  unlock,
  unsupportedEncryption,
} from './password.js';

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

/** Makes the parser that gives a decrypted package's text and metadata to the file itself, as Tika does. */
export function decryptingFor(parsers: readonly Parser[]): Parse {
  return compoundParser(async (root, output, context) => {
    const { password, limits } = context;
    const info = await root.stream('EncryptionInfo')?.read();
    if (!info) throw unsupportedEncryption();
    const header = new ByteReader(info);
    const isAgile = header.skip(2).u16() === 4;
    const decrypt = isAgile
      ? unlockAgile(decodeLatin1(info), password)
      : unlockStandard(header, password);
    const reader = new ByteReader(await readRequired(root, 'EncryptedPackage', output));
    const size = reader.u64();
    const file = { content: decrypt(reader.take(reader.remaining)).subarray(0, size) };
    const { mime } = await identify(file, { language: false });
    const parser = parsers.find(({ types }) => types.includes(mime));
    if (parser) await parser.parse(await openSource(file, limits), output, { ...context, mime });
    else await output.embed(file);
  });
}

function unlockStandard(header: ByteReader, password: string | undefined): Decrypt {
  const { salt, keySize, verifier } = readCryptoApiHeader(header, 32);
  return unlock(password, (guess) => {
    const base = digest('sha1', stretch('sha1', salt, guess, STANDARD_SPINS), littleEndian32(0));
    const padded = (pad: number): Uint8Array =>
      Buffer.alloc(64).map((_, i) => pad ^ (base[i] ?? 0));
    const halves = [0x36, 0x5c].map((pad) => digest('sha1', padded(pad)));
    const key = Buffer.concat(halves).subarray(0, keySize);
    const plain = aes(key, null, verifier);
    if (!digest('sha1', plain.subarray(0, 16)).equals(plain.subarray(16, 36))) return undefined;
    return (bytes: Uint8Array) => aes(key, null, bytes);
  });
}

function unlockAgile(xml: string, password: string | undefined): Decrypt {
  const keyData = attributesOf(xml, /<(?:\w+:)?keyData\s([^<>]*)/);
  const encryptor = attributesOf(xml, /<(?:\w+:)?encryptedKey\s([^<>]*)/);
  const secret = unlock(password, (guess) => agileKey(encryptor, guess));
  const key = secret.subarray(0, Number(keyData.keyBits) / 8);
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
    const blockKey = digest(hashAlgorithm, base, Buffer.from(block, 'hex'));
    return aes(
      resized(blockKey, Number(keyBits) / 8),
      salt,
      Buffer.from(encryptor[name] ?? '', 'base64'),
    );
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
  if (!AES_KEY_SIZES.has(key.length)) throw damaged('file', 'its encryption key has a wrong size');
  const cipher = `aes-${key.length * 8}-${vector ? 'cbc' : 'ecb'}`;
  return createDecipheriv(cipher, key, vector && resized(vector, 16))
    .setAutoPadding(false)
    .update(bytes);
}
