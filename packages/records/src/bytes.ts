import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { RecordsError } from './problem.js';

export type Bytes = AsyncGenerator<Buffer>;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder. Name the files in it',
  EACCES: 'permission is denied',
  Z_BUF_ERROR: 'its gzip data is cut short. Copy or download it again',
  Z_DATA_ERROR: 'its gzip data is damaged. Copy or download it again',
};

/**
 * Streams a file, or standard input for `-`, and unpacks it if it is gzipped.
 *
 * @throws {RecordsError} `unreadable-file`.
 */
export async function* readBytes(path: string): Bytes {
  try {
    const { head, all } = await peek(path === '-' ? process.stdin : createReadStream(path), 2);
    const gzipped = head[0] === 0x1f && head[1] === 0x8b;
    // An error in the pipeline also destroys its last stream, and so is thrown by the iteration.
    yield* gzipped ? pipeline(all, createGunzip({ chunkSize: 1 << 16 }), () => {}) : all;
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const reason = CAUSES[code] ?? message;
    throw new RecordsError('unreadable-file', `Cannot read ${path}: ${reason}.`, { cause });
  }
}

/** Looks at `length` bytes or more, if there are so many. `all` still gives every byte. */
export async function peek(
  bytes: AsyncIterable<Buffer>,
  length: number,
): Promise<{ head: Buffer; all: Bytes }> {
  const { head, all } = await lookAhead(bytes, length);
  return { head: Buffer.concat(head), all };
}

/** Reads chunks until their lengths reach `length`. `all` starts again from the first. */
export async function lookAhead<Chunk extends { length: number }>(
  chunks: AsyncIterable<Chunk>,
  length: number,
): Promise<{ head: Chunk[]; all: AsyncGenerator<Chunk> }> {
  const iterator = chunks[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  let ended = false;
  for (let seen = 0; seen < length && !ended; ) {
    const next = await iterator.next();
    if (next.done) ended = true;
    else seen += head[head.push(next.value) - 1].length;
  }
  async function* all(): AsyncGenerator<Chunk> {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: (): AsyncIterator<Chunk> => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, all: all() };
}
