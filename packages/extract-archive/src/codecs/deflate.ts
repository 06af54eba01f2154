import type { Transform } from 'node:stream';
import { createGunzip, createInflateRaw } from 'node:zlib';
import { ByteStream, type Chunks } from '../byte-stream.js';
import { cutShort, damaged } from '../damage.js';

/** DEFLATE expands at most 1,032 times, so one step gives at most 33 MB. */
const STEP_BYTES = 2 ** 15;
const OPTIONS = { chunkSize: 2 ** 16 };

/** Unpacks gzip (RFC 1952), of one member or many. */
export function gunzip(packed: Chunks): Chunks {
  return pump(packed, createGunzip(OPTIONS));
}

/** Unpacks raw DEFLATE (RFC 1951). */
export function inflate(packed: Chunks): Chunks {
  return pump(packed, createInflateRaw(OPTIONS));
}

/** Steps zlib by hand, because a piped stream that fails drops the output it still holds. */
async function* pump(packed: Chunks, zlib: Transform): AsyncGenerator<Uint8Array> {
  const input = new ByteStream(packed);
  const ready: Uint8Array[] = [];
  let failure = null as NodeJS.ErrnoException | null;
  let wake = (): void => {};
  zlib.on('data', (chunk: Uint8Array) => ready.push(chunk));
  zlib.on('error', (error) => {
    failure = error;
  });
  zlib.on('close', () => wake());
  try {
    while (!zlib.destroyed && !zlib.readableEnded) {
      const step = (await input.isAtEnd()) ? null : await input.some(STEP_BYTES);
      await new Promise<void>((resolve) => {
        wake = resolve;
        if (zlib.closed) resolve();
        else if (step) zlib.write(step, () => resolve());
        else zlib.end();
      });
      yield* ready.splice(0);
    }
  } finally {
    zlib.destroy();
  }
  if (failure) throw failure.code === 'Z_BUF_ERROR' ? cutShort() : damaged('compressed data');
}
