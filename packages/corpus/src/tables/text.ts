import { isAscii } from 'node:buffer';
import { createDecoder, detectCharset } from '@weblode/text/charset';
import { CorpusError } from '../errors.js';
import { type Bytes, peek } from './bytes.js';

const SAMPLE_BYTES = 1 << 16;
const SNIFFED_BYTES = 512;
const MOST_STRAY_CONTROLS = 2;
const NOT_TEXT: readonly [start: string, what: string][] = [
  ['PK\x03\x04', 'a workbook or a zip archive. Save the sheet as CSV, or unpack the archive'],
  ['\xd0\xcf\x11\xe0', 'an Office file. Save the sheet as CSV'],
  ['%PDF-', 'a PDF. To store a document, use "weblode add"'],
  ['BZh9', 'packed with bzip2. Unpack it, or use gzip'],
  ['\xfd7zXZ', 'packed with xz. Unpack it, or use gzip'],
  ['\x28\xb5\x2f\xfd', 'packed with zstd. Unpack it, or use gzip'],
];

/**
 * Decodes a stream in whatever charset it was saved, with every line ending turned into `\n`.
 *
 * @throws {CorpusError} `unreadable-file` if it is not text.
 */
export async function* readText(bytes: Bytes, path: string): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of decode(bytes, path)) {
    if (chunk === '') continue;
    const text: string = afterReturn && chunk[0] === '\n' ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith('\r');
    yield text.replace(/\r\n?/g, '\n');
  }
}

async function* decode(bytes: Bytes, path: string): AsyncGenerator<string> {
  const { head, all } = await peek(bytes, SNIFFED_BYTES);
  const wide = utf16Of(head.subarray(0, SNIFFED_BYTES));
  if (wide) return yield* decodeAs(wide, all);
  // ASCII says nothing about the charset, so the choice waits for the first other byte.
  let checked = false;
  for await (const chunk of all) {
    if (!checked) assertText(head, path);
    checked = true;
    if (isAscii(chunk)) {
      yield chunk.toString('latin1');
      continue;
    }
    const rest = await peek(prepend(chunk, all), 2 * SAMPLE_BYTES);
    return yield* decodeAs(detectCharset(sampleOf(rest.head)), rest.all);
  }
}

/** Starts at the line of the first byte that is not ASCII, which a detector might not reach. */
function sampleOf(head: Buffer): Buffer {
  const first = head.findIndex((byte) => byte > 0x7f);
  return head.subarray(head.lastIndexOf('\n', first) + 1);
}

async function* prepend(chunk: Buffer, rest: Bytes): Bytes {
  yield chunk;
  yield* rest;
}

async function* decodeAs(charset: string, bytes: Bytes): AsyncGenerator<string> {
  const decoder = createDecoder(charset);
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** By the byte order mark, or else by the zero half of each separator, digit and Latin letter. */
function utf16Of(head: Buffer): string | null {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  for (let i = 0; i < head.length; i++) if (head[i] === 0) zeros[i % 2]++;
  const [even, odd] = zeros;
  if (Math.max(even, odd) <= head.length / 8 + 4 * Math.min(even, odd)) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function assertText(head: Buffer, path: string): void {
  const start = head.toString('latin1', 0, SNIFFED_BYTES);
  const known = NOT_TEXT.find(([magic]) => start.startsWith(magic))?.[1];
  const what = known ?? (isBinary(head.subarray(0, SNIFFED_BYTES)) ? 'not a text file' : null);
  if (what) throw new CorpusError('unreadable-file', `Cannot read ${path}: it is ${what}.`);
}

/** Scraped text can hold a stray NUL; binary data has other control codes beside it. */
function isBinary(start: Buffer): boolean {
  const controls = start.filter((byte) => byte < 9 || (byte > 13 && byte < 27));
  return controls.includes(0) && controls.length > MOST_STRAY_CONTROLS;
}
