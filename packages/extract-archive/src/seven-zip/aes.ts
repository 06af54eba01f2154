import { createDecipheriv, createHash } from 'node:crypto';
import type { Chunks } from '../byte-stream.js';
import { damaged, locked } from '../damage.js';

/** 7-Zip writes 19 and reads up to 24. */
const MAX_ROUNDS_LOG = 24;
const ROUNDS_PER_BATCH = 1024;

/** Derived keys by their settings. Every block of an archive asks for the same one. */
export type KeyCache = Map<string, Buffer>;

/** Decrypts 7-Zip's AES-256 in CBC mode, whose key is a long SHA-256 of the password. */
export async function* decryptAes(
  chunks: Chunks,
  properties: Buffer,
  password: string | undefined,
  keys: KeyCache,
): AsyncGenerator<Uint8Array> {
  if (password === undefined) throw locked(password);
  const [flags = 0, sizes = 0] = properties;
  const roundsLog = flags & 0x3f;
  if (roundsLog > MAX_ROUNDS_LOG) throw damaged('encryption header');
  const salt = properties.subarray(2, 2 + (flags >> 7) + (sizes >> 4));
  const vector = Buffer.alloc(16);
  properties.subarray(2 + salt.length).copy(vector);
  const settings = `${roundsLog} ${salt.toString('hex')}`;
  const key =
    keys.get(settings) ??
    deriveKey(Buffer.concat([salt, Buffer.from(password, 'utf16le')]), 2 ** roundsLog);
  keys.set(settings, key);
  const cipher = createDecipheriv('aes-256-cbc', key, vector).setAutoPadding(false);
  for await (const chunk of chunks) yield cipher.update(chunk);
}

/** Hashes the secret with each round's number after it, in batches to spare calls. */
function deriveKey(secret: Buffer, rounds: number): Buffer {
  const record = Buffer.concat([secret, Buffer.alloc(8)]);
  const batch = Buffer.alloc(record.length * Math.min(rounds, ROUNDS_PER_BATCH), record);
  const hash = createHash('sha256');
  for (let round = 0; round < rounds; hash.update(batch)) {
    for (let at = secret.length; at < batch.length; at += record.length)
      batch.writeUInt32LE(round++, at);
  }
  return hash.digest();
}
