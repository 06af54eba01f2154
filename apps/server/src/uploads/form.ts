import type { IncomingHttpHeaders } from 'node:http';
import { ServerError } from '../errors.js';
import { parametersOf } from './file-name.js';

const MAX_HEADER_BYTES = 16 * 1024;
const BLANK_LINE = Buffer.from('\r\n\r\n');

export interface FormPart {
  readonly headers: IncomingHttpHeaders;
  /** Read it to its end before asking for the next part, or not at all. */
  readonly body: AsyncIterable<Buffer>;
}

/**
 * The parts of a multipart body (RFC 2046, section 5.1), streamed. Unlike the usual form parsers it
 * gives every header of a part, any of which Tika takes as an option.
 *
 * @throws {ServerError} `invalid-request`
 */
export async function* partsOf(
  chunks: AsyncIterator<Buffer>,
  contentType: string,
): AsyncGenerator<FormPart> {
  const boundary = parametersOf(contentType).get('boundary');
  if (!boundary) throw malformed('its Content-Type names no boundary');
  const delimiter = Buffer.from(`\r\n--${boundary}`, 'latin1');
  const scanner = new Scanner(chunks);
  await skip(scanner.until(delimiter));
  while (!(await scanner.startsWith('--'))) {
    const headers = await readHeaders(scanner);
    const body = scanner.until(delimiter);
    yield { headers, body };
    await skip(body);
  }
}

class Scanner {
  readonly #chunks: AsyncIterator<Buffer>;
  // The first delimiter has no line before it.
  #unread = Buffer.from('\r\n');

  constructor(chunks: AsyncIterator<Buffer>) {
    this.#chunks = chunks;
  }

  async startsWith(text: string): Promise<boolean> {
    while (this.#unread.length < text.length) await this.#fill();
    return this.#unread.toString('latin1', 0, text.length) === text;
  }

  /** Yields all that comes before `mark`, and passes over the mark. */
  async *until(mark: Buffer): AsyncGenerator<Buffer> {
    for (;;) {
      const at = this.#unread.indexOf(mark);
      const safe = at >= 0 ? at : Math.max(0, this.#unread.length - mark.length + 1);
      const piece = this.#unread.subarray(0, safe);
      this.#unread = this.#unread.subarray(at >= 0 ? at + mark.length : safe);
      if (piece.length > 0) yield piece;
      if (at >= 0) return;
      await this.#fill();
    }
  }

  async #fill(): Promise<void> {
    const { done, value } = await this.#chunks.next();
    if (done) throw malformed('it ends before its last boundary');
    this.#unread = Buffer.concat([this.#unread, value]);
  }
}

async function readHeaders(scanner: Scanner): Promise<IncomingHttpHeaders> {
  let block = '';
  for await (const piece of scanner.until(BLANK_LINE)) {
    block += piece.toString('latin1');
    if (block.length > MAX_HEADER_BYTES) throw malformed('the headers of a part are too long');
  }
  const fields = block.replace(/\r\n[ \t]/g, ' ').matchAll(/^([^:\s]+):(.*)$/gm);
  return Object.fromEntries(
    Array.from(fields, ([, name, value]) => [name.toLowerCase(), value.replace(/^[ \t]+/, '')]),
  );
}

async function skip(pieces: AsyncIterable<Buffer>): Promise<void> {
  for await (const _ of pieces);
}

function malformed(fault: string): ServerError {
  return new ServerError('invalid-request', `The form cannot be read: ${fault}.`);
}
