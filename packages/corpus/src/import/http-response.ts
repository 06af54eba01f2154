import { brotliDecompressSync, constants, inflateRawSync } from 'node:zlib';
import { unzipWhole } from '@weblode/crawler';
import { LARGEST_BLOCK } from './warc-records.js';

export interface HttpResponse {
  readonly status: number;
  readonly type?: string;
  /** Without its transfer and content codings. */
  readonly body: Buffer;
}

const LONGEST_HEAD = 1 << 18;
const ZLIB = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: LARGEST_BLOCK };
const BROTLI = { finishFlush: constants.BROTLI_OPERATION_FLUSH, maxOutputLength: LARGEST_BLOCK };

/**
 * Reads a response as it went over the wire (RFC 9112), or says why it cannot. Some archivers
 * decode a body and keep the headers that call it coded, so a coding that does not fit is ignored.
 */
export function parseResponse(message: Buffer): HttpResponse | string {
  const start = message.toString('latin1', 0, LONGEST_HEAD);
  const [head, status] = /^HTTP\/[\d.]+ +(\d{3}).*?(?:\r?\n\r?\n|$)/s.exec(start) ?? [];
  if (head === undefined) return 'not an HTTP response';
  const rest = message.subarray(head.length);
  if (status.startsWith('1') && rest.length > 0) return parseResponse(rest);

  const header = (name: string): string | undefined =>
    new RegExp(`^${name}:(.*)$`, 'im').exec(head)?.[1].trim();
  const codings = `${header('content-encoding') ?? ''},${header('transfer-encoding') ?? ''}`;
  let body = rest;
  for (const coding of codings
    .toLowerCase()
    .match(/[\w-]+/g)
    ?.reverse() ?? []) {
    if (coding === 'zstd') return 'packed with zstd, which cannot be read';
    try {
      body = decode(body, coding);
    } catch (error) {
      if (error instanceof RangeError) return `larger than ${LARGEST_BLOCK} bytes once unpacked`;
    }
  }
  return { status: Number(status), type: header('content-type'), body };
}

function decode(body: Buffer, coding: string): Buffer {
  if (coding === 'chunked') return joinChunks(body);
  if (coding === 'br') return brotliDecompressSync(body, BROTLI);
  if (coding === 'deflate' && !hasZlibHeader(body)) return inflateRawSync(body, ZLIB);
  return /^(?:x-)?gzip$|^deflate$/.test(coding) ? unzipWhole(body, ZLIB) : body;
}

/** RFC 1950, section 2.2. */
function hasZlibHeader([first, second]: Buffer): boolean {
  return (first & 0x0f) === 8 && (first * 256 + second) % 31 === 0;
}

function joinChunks(body: Buffer): Buffer {
  const chunks: Buffer[] = [];
  for (let offset = 0; offset < body.length; ) {
    const start = body.indexOf('\n', offset + 2) + 1;
    const line = body.toString('latin1', offset, start);
    const size = Number.parseInt(/^\s*([\da-f]+)\s*(?:;.*\s*)?$/i.exec(line)?.[1] ?? '', 16);
    if (Number.isNaN(size) && offset === 0) return body;
    if (!size) break;
    chunks.push(body.subarray(start, start + size));
    offset = start + size;
  }
  return Buffer.concat(chunks);
}
