import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib';
import { HTTPParser } from 'http-parser-js';
import { LARGEST_BLOCK } from './records.js';

export interface HttpResponse {
  readonly status: number;
  readonly type?: string;
  /** Without its transfer and content codings. */
  readonly body: Buffer;
}

const ZLIB = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: LARGEST_BLOCK };
const BROTLI = { finishFlush: constants.BROTLI_OPERATION_FLUSH, maxOutputLength: LARGEST_BLOCK };
const GZIP_HEADER_BYTES = 10;
const CHUNK_SIZE_LINE = /^[\da-f]+[ \t]*(?:;.*)?\r?\n/i;
const HEAD = /^HTTP\/[\d.]+ +(\d{3}).*?(?:\r?\n\r?\n|$)/s;
const LONGEST_HEAD = 1 << 18;

/**
 * Reads a response as it went over the wire (RFC 9112), or says why it cannot. Some archivers
 * decode a body and keep its headers, so a length or a coding that does not fit is ignored.
 */
export function parseResponse(message: Buffer): HttpResponse | string {
  const [head, code] = HEAD.exec(message.toString('latin1', 0, LONGEST_HEAD)) ?? [];
  if (head === undefined) return 'not an HTTP response';
  const status = Number(code);
  let body = message.subarray(head.length);
  if (status < 200 && body.length > 0) return parseResponse(body);
  const headers = headersOf(head);

  const codings = `${headers.get('content-encoding')},${headers.get('transfer-encoding')}`;
  for (const coding of codings
    .toLowerCase()
    .split(/\s*,\s*/)
    .reverse()) {
    if (coding === 'zstd') return 'packed with zstd, which cannot be read';
    try {
      body = decode(body, coding);
    } catch (error) {
      if (error instanceof RangeError) return `larger than ${LARGEST_BLOCK} bytes once unpacked`;
    }
  }
  return { status, type: headers.get('content-type'), body };
}

function headersOf(head: string): Map<string, string> {
  const parser = new HTTPParser(HTTPParser.RESPONSE);
  const fields: string[] = [];
  for (const line of head.split(/[\r\n]+/).slice(1)) parser.parseHeader(line, fields);
  return new Map(fields.flatMap((name, i) => (i % 2 ? [] : [[name.toLowerCase(), fields[i + 1]]])));
}

function decode(body: Buffer, coding: string): Buffer {
  if (coding === 'chunked') return joinChunks(body);
  if (coding === 'br') return brotliDecompressSync(body, BROTLI);
  if (!/^(?:x-)?gzip$|^deflate$/.test(coding)) return body;
  try {
    return unzipSync(body, ZLIB);
  } catch (error) {
    // Browsers read deflate with no header, and gzip with a comment after it.
    const isGzip = body[0] === 0x1f && body[1] === 0x8b;
    if (error instanceof RangeError || (!isGzip && coding !== 'deflate')) throw error;
    return inflateRawSync(body.subarray(isGzip ? GZIP_HEADER_BYTES : 0), ZLIB);
  }
}

function joinChunks(body: Buffer): Buffer {
  if (!CHUNK_SIZE_LINE.test(body.toString('latin1', 0, 256))) return body;
  const parser = new HTTPParser(HTTPParser.RESPONSE);
  const chunks: Buffer[] = [];
  parser[HTTPParser.kOnBody] = (data, start, length): void => {
    chunks.push(data.subarray(start, start + length));
  };
  parser.execute(Buffer.from('HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n'));
  parser.execute(body);
  return Buffer.concat(chunks);
}
