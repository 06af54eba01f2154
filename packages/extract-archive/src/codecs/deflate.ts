import { createInflateRaw } from 'node:zlib';
import { ByteStream, type Chunks, cutShort } from '@weblode/extract-core/binary';
import { damaged } from '../damage.js';

/** DEFLATE expands at most 1,032 times, so one step gives at most 33 MB. */
const STEP_BYTES = 2 ** 15;
const OPTIONS = { chunkSize: 2 ** 16 };

/** Unpacks raw DEFLATE (RFC 1951). */
export function inflate(packed: Chunks): Chunks {
  return inflateFrom(new ByteStream(packed));
}

/**
 * Leaves `input` just past the compressed data. It steps zlib by hand, because a piped stream that
 * fails drops the output it still holds.
 */
export async function* inflateFrom(input: ByteStream): AsyncGenerator<Uint8Array> {
  const zlib = createInflateRaw(OPTIONS);
  const start = input.position;
  const ready: Uint8Array[] = [];
  let failure = null as NodeJS.ErrnoException | null;
  let wake = (): void => {};
  const unused = (): number => input.position - start - zlib.bytesWritten;
  // Bytes are left over only at the end of the data, and then `end` follows the last output.
  const afterWrite = (): void => {
    if (unused() === 0) wake();
  };
  zlib.on('data', (chunk: Uint8Array) => ready.push(chunk));
  zlib.on('error', (error) => {
    failure = error;
  });
  zlib.on('close', () => wake());
  zlib.on('end', () => wake());
  try {
    while (!zlib.destroyed && !zlib.readableEnded) {
      const step = (await input.isAtEnd()) ? null : await input.some(STEP_BYTES);
      await new Promise<void>((resolve) => {
        wake = resolve;
        if (zlib.closed) resolve();
        else if (step) zlib.write(step, afterWrite);
        else zlib.end();
      });
      if (step && !failure) input.unread(step.subarray(step.length - unused()));
      yield* ready.splice(0);
    }
  } finally {
    zlib.destroy();
  }
  if (failure) throw failure.code === 'Z_BUF_ERROR' ? cutShort() : damaged('compressed data');
}
