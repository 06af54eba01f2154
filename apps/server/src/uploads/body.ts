import { once } from 'node:events';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { PassThrough, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { Dicer } from '@fastify/busboy';
import { parse } from 'content-disposition';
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

interface PartWriter {
  write(chunk: Buffer): Promise<void>;
}

/**
 * Streams each part of a multipart body to the writer that `open` gives for it, if any. Busboy's
 * inner parser is used as it gives every header of a part, any of which Tika takes as an option.
 *
 * @throws {ServerError} `invalid-request`
 */
export async function readForm(
  chunks: AsyncIterable<Buffer>,
  contentType: string,
  open: (headers: IncomingHttpHeaders) => PartWriter | null,
): Promise<void> {
  const { boundary } = parse(contentType).parameters;
  if (!boundary) throw malformed('its Content-Type names no boundary');
  const kept = new Map<Readable, PartWriter>();
  // The parts are emptied after each chunk, so the parser need never wait for them.
  const settings = { boundary, partHwm: Number.MAX_SAFE_INTEGER };
  const form = new Dicer(settings);
  form.on('part', (part) => {
    part.on('error', () => {});
    part.once('header', (fields) => {
      const headers = Object.entries(fields).map(([name, values]) => [name, values.at(-1)]);
      const writer = open(Object.fromEntries(headers));
      if (writer) kept.set(part, writer);
      else part.resume();
    });
  });
  const isWhole = once(form, 'finish').then(
    () => true,
    () => false,
  );
  for await (const chunk of chunks) {
    form.write(chunk);
    for (const [part, writer] of kept) {
      const bytes: Buffer | null = part.read();
      if (bytes) await writer.write(bytes);
    }
  }
  form.end();
  if (!(await isWhole)) throw malformed('it ends before its last boundary');
}

function malformed(fault: string): ServerError {
  return new ServerError('invalid-request', `The form cannot be read: ${fault}.`);
}
