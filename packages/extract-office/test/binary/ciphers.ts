// The encrypting side of [MS-OFFCRYPTO], for fixtures.
import { createCipheriv, createHash } from 'node:crypto';
import { join, u8, u16, u32, utf16, zeros } from '@weblode/test-support/bytes';
import { rc4 } from '../../src/binary/encryption/rc4.js';

const SALT = join('sixteen byte pad');
const VERIFIER = join('a known verifier');
const hash = (algorithm, ...parts) => createHash(algorithm).update(join(parts)).digest();

function cryptoApiHeader(keyBits, verifier) {
  return join(
    u16(4, 2),
    u32(4, 32),
    u32(4, 0, 0, 0, keyBits, 0, 0, 0),
    u32(16),
    SALT,
    verifier.subarray(0, 16),
    u32(20),
    verifier.subarray(16),
  );
}

export function officeRc4(password) {
  const short = hash('md5', utf16(password)).subarray(0, 5);
  const base = hash('md5', Array(16).fill([short, SALT])).subarray(0, 5);
  const keyOf = (block) => hash('md5', base, u32(block));
  return {
    keyOf,
    header: join(u16(1, 1), SALT, rc4(keyOf(0), join(VERIFIER, hash('md5', VERIFIER)))),
  };
}

export function cryptoApiRc4(password) {
  const keyOf = (block) =>
    hash('sha1', hash('sha1', SALT, utf16(password)), u32(block)).subarray(0, 16);
  return {
    keyOf,
    header: cryptoApiHeader(128, rc4(keyOf(0), join(VERIFIER, hash('sha1', VERIFIER)))),
  };
}

export function encryptBlocks(bytes, { keyOf }, size) {
  return join(
    Array.from({ length: Math.ceil(bytes.length / size) }, (_, block) =>
      rc4(keyOf(block), bytes.subarray(block * size, (block + 1) * size)),
    ),
  );
}

function aes(key, vector, bytes) {
  const cipher = createCipheriv(`aes-${key.length * 8}-${vector ? 'cbc' : 'ecb'}`, key, vector);
  return cipher.setAutoPadding(false).update(join(bytes, zeros(-bytes.length & 15)));
}

function spin(algorithm, password, count) {
  let state = hash(algorithm, SALT, utf16(password));
  for (let i = 0; i < count; i++) state = hash(algorithm, u32(i), state);
  return state;
}

export function encryptStandard(file, password) {
  const base = hash('sha1', spin('sha1', password, 50_000), u32(0));
  const key = hash(
    'sha1',
    join(base, zeros(44)).map((byte) => byte ^ 0x36),
  ).subarray(0, 16);
  return {
    EncryptionInfo: cryptoApiHeader(128, aes(key, null, join(VERIFIER, hash('sha1', VERIFIER)))),
    EncryptedPackage: join(u32(file.length, 0), aes(key, null, file)),
  };
}

export function encryptAgile(file, password, statedSpins = 10) {
  const key = hash('sha256', 'the package key');
  const base = spin('sha512', password, 10);
  const seal = (block, bytes) =>
    aes(hash('sha512', base, Buffer.from(block, 'hex')).subarray(0, 32), SALT, bytes).toString(
      'base64',
    );
  const common = `keyBits="256" cipherAlgorithm="AES" cipherChaining="ChainingModeCBC" hashAlgorithm="SHA512" saltValue="${SALT.toString('base64')}"`;
  const xml = `<encryption><keyData ${common}/><p:encryptedKey spinCount="${statedSpins}" ${common}
    encryptedVerifierHashInput="${seal('fea7d2763b4b9e79', VERIFIER)}"
    encryptedVerifierHashValue="${seal('d7aa0f6d3061344e', hash('sha512', VERIFIER))}"
    encryptedKeyValue="${seal('146e0be7abacd0d6', key)}"/></encryption>`;
  const segments = Array.from({ length: Math.ceil(file.length / 4096) }, (_, i) =>
    aes(key, hash('sha512', SALT, u32(i)).subarray(0, 16), file.subarray(i * 4096, (i + 1) * 4096)),
  );
  return {
    EncryptionInfo: join(u16(4, 4), u8(0x40, 0, 0, 0), xml),
    EncryptedPackage: join(u32(file.length, 0), segments),
  };
}
