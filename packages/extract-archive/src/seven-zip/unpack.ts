import { createDecipheriv, createHash } from 'node:crypto';
import type { ParseContext, Seekable } from '@weblode/extract-core';
import { ByteStream, type Chunks, chunksOf, cutShort } from '@weblode/extract-core/binary';
import { undoDelta, undoX86 } from '../codecs/filters.js';
import { type Codec, unpack } from '../codecs/index.js';
import { unlzma, unlzma2 } from '../codecs/lzma/streams.js';
import { damaged, locked, unsupported } from '../damage.js';
import type { Block, Coder } from './streams.js';

const AES = '06f10701';
const CODECS: Readonly<Record<string, Codec | undefined>> = {
  '040108': 'deflate',
  '040109': 'deflate64',
  '040202': 'bzip2',
};
const KNOWN_NAMES: Readonly<Record<string, string>> = {
  '030401': 'PPMd',
  '0303011b': 'BCJ2',
};

export interface Archive extends Pick<ParseContext, 'limits' | 'password'> {
  readonly file: Seekable;
  /** Derived keys by their settings. Every block of an archive asks for the same one. */
  readonly keys: Map<string, Buffer>;
}

export function isEncrypted({ coders }: Block): boolean {
  return coders.some(({ method }) => method === AES);
}

/** Unpacks a block through its chain of coders. */
export async function* unpackBlock(block: Block, archive: Archive): AsyncGenerator<Uint8Array> {
  const branching = block.coders.find(({ inputCount }) => inputCount !== 1);
  if (branching) throw unknownMethod(branching);
  // With one input to a coder, inputs and coders have the same numbers.
  const outputOf = (index: number | undefined): Chunks => {
    if (index === undefined) return readRange(archive.file, block.start, block.end);
    const coder = block.coders[index];
    return new ByteStream(decode(outputOf(block.bindings.get(index)), coder, archive)).until(
      coder.size,
    );
  };
  yield* outputOf(block.last);
}

function decode(input: Chunks, coder: Coder, archive: Archive): Chunks {
  const { method, properties, size } = coder;
  const { limits } = archive;
  switch (method) {
    case '00':
      return input;
    case '03':
      return undoDelta(input, (properties[0] ?? 0) + 1);
    case '04':
    case '03030103':
      return undoX86(input);
    case '21':
      return unlzma2(new ByteStream(input), properties[0], limits);
    case '030101':
      return unlzma(new ByteStream(input), properties, size, limits);
    case AES:
      return decryptAes(input, properties, archive);
    default:
      if (CODECS[method]) return unpack(CODECS[method], input, limits);
      throw unknownMethod(coder);
  }
}

function unknownMethod({ method }: Coder): Error {
  return unsupported(`The 7z method ${KNOWN_NAMES[method] ?? method}`);
}

async function* readRange(file: Seekable, start: number, end: number): Chunks {
  yield* chunksOf(file, start, end);
  if (end > Math.max(start, file.size)) throw cutShort();
}

/** 7-Zip writes 19 and reads up to 24. */
const MAX_ROUNDS_LOG = 24;
const ROUNDS_PER_BATCH = 1024;

/** Decrypts 7-Zip's AES-256 in CBC mode, whose key is a long SHA-256 of the password. */
async function* decryptAes(
  chunks: Chunks,
  properties: Buffer,
  { password, keys }: Archive,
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
