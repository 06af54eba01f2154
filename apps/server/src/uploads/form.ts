import { once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import { Dicer } from '@fastify/busboy';
import { parse } from 'content-disposition';
import { ServerError } from '../errors.js';

export interface PartWriter {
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
