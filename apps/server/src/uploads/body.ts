import type { IncomingMessage } from 'node:http';
import type { Transform } from 'node:stream';
import { PassThrough } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { ServerError } from '../errors.js';

/** A client that sends or reads nothing for this long loses its place in the queue. */
export const MAX_SILENCE_MS = 60_000;

const DECODERS = new Map<string, () => Transform>([
  ['identity', () => new PassThrough()],
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

/**
 * The body of a request, with its Content-Encoding undone. Whatever is left unread is dropped as it
 * comes, so that a client that writes all before it reads still gets its answer.
 *
 * @throws {ServerError} `too-large`, `unsupported-encoding`, `invalid-request` or `cancelled`.
 */
export async function* bodyOf(request: IncomingMessage, maxBytes: number): AsyncGenerator<Buffer> {
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge(maxBytes);
  const decoder = decoderFor(request.headers['content-encoding']);
  const abandon = (): void => {
    if (!request.complete) decoder.destroy(new ServerError('cancelled', 'The upload broke off.'));
  };
  const silence = setTimeout(() => request.destroy(), MAX_SILENCE_MS);
  if (request.destroyed) abandon();
  request.once('close', abandon).pipe(decoder);
  try {
    let size = 0;
    for await (const chunk of decoder) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge(maxBytes);
      silence.refresh();
      yield chunk;
    }
  } catch (error) {
    if (error instanceof ServerError) throw error;
    throw new ServerError('invalid-request', 'The body does not match its Content-Encoding.');
  } finally {
    clearTimeout(silence);
    request.off('close', abandon).unpipe(decoder).resume();
  }
}

function decoderFor(encoding = 'identity'): Transform {
  const create = DECODERS.get(encoding.trim().toLowerCase() || 'identity');
  if (create) return create();
  throw new ServerError('unsupported-encoding', 'Content-Encoding must be gzip, deflate or br.');
}

function tooLarge(maxBytes: number): ServerError {
  const message = `The upload is over ${maxBytes} bytes. Start the server with a higher --max-upload.`;
  return new ServerError('too-large', message);
}
