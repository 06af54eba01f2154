// A message or one of its parts (RFC 2045), and the splitting of a multipart one (RFC 2046, 5.1).
import { decodeTransfer, decodeWords } from './encodings.js';
import { type Field, type Header, headerOf, parseField, readHeaders } from './headers.js';

export interface Entity {
  readonly headers: readonly Header[];
  readonly type: Field;
  readonly name: string | undefined;
  readonly isAttachment: boolean;
  /** Still in its transfer encoding. */
  readonly body: Buffer;
}

export interface Multipart {
  readonly parts: readonly Buffer[];
  readonly isClosed: boolean;
}

const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const MAX_HEADERS_SIZE = 2 ** 20;

export function readEntity(bytes: Buffer, defaultType: string = 'text/plain'): Entity {
  const bodyStart = findBody(bytes);
  const headers = readHeaders(bytes.subarray(0, Math.min(bodyStart, MAX_HEADERS_SIZE)));
  const declared = parseField(headerOf(headers, 'content-type'));
  const type = declared.value.includes('/') ? declared : { ...declared, value: defaultType };
  const disposition = parseField(headerOf(headers, 'content-disposition'));
  const name = disposition.parameters.get('filename') ?? type.parameters.get('name');
  return {
    headers,
    type,
    name: name && decodeWords(name),
    isAttachment: disposition.value === 'attachment',
    body: bytes.subarray(bodyStart),
  };
}

export function contentOf({ headers, body }: Entity): Buffer {
  return decodeTransfer(body, headerOf(headers, 'content-transfer-encoding'));
}

export function splitMultipart({ type, body }: Entity): Multipart {
  const delimiter = Buffer.from(`--${type.parameters.get('boundary') ?? ''}`);
  const parts: Buffer[] = [];
  let start: number | undefined;
  for (let at = body.indexOf(delimiter); at >= 0; at = body.indexOf(delimiter, at)) {
    const found = at;
    at = endOfLine(body, found);
    if (found > 0 && body[found - 1] !== LINE_FEED) continue;
    const rest = body.toString('latin1', found + delimiter.length, at).trim();
    if (rest !== '' && rest !== '--') continue;
    // The line break before a delimiter belongs to the delimiter.
    if (start !== undefined)
      parts.push(body.subarray(start, found - (body[found - 2] === RETURN ? 2 : 1)));
    if (rest === '--') return { parts, isClosed: true };
    start = at;
  }
  if (start !== undefined) parts.push(body.subarray(start));
  return { parts, isClosed: false };
}

/** The body follows the first empty line, or begins at once if the first line is no header. */
function findBody(bytes: Buffer): number {
  const firstLine = bytes.toString('latin1', 0, Math.min(endOfLine(bytes, 0), 1000));
  if (!/^(?:\xef\xbb\xbf)?(?:[!-9;-~]+[ \t]*:|>?From |\r?\n)/.test(firstLine)) return 0;
  for (let at = 0; at < bytes.length; at = endOfLine(bytes, at)) {
    if (bytes[bytes[at] === RETURN ? at + 1 : at] === LINE_FEED) return endOfLine(bytes, at);
  }
  return bytes.length;
}

function endOfLine(bytes: Buffer, from: number): number {
  return bytes.indexOf(LINE_FEED, from) + 1 || bytes.length;
}
