import { once } from 'node:events';
import { pipeline, Readable } from 'node:stream';
import { constants, createGunzip, gunzipSync } from 'node:zlib';
import { WarcError } from './errors.js';

/** The bytes of a WARC file, gzipped or not: a stream, or a list of buffers. */
export type WarcSource = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A record of a WARC file (ISO 28500). */
export interface WarcRecord {
  /** Such as `site.warc, record 3`. */
  readonly place: string;
  /** By names in lower case. */
  readonly headers: ReadonlyMap<string, string>;
  /** Null if it is longer than 256 MiB. */
  readonly block: Buffer | null;
}

export const LARGEST_BLOCK = 256 * 2 ** 20;
const SNIFFED_BYTES = 1024;

/** Whether a file is a WARC, gzipped or not. Its first 1,024 bytes tell. */
export function isWarc(start: Uint8Array): boolean {
  const head = Buffer.from(start.subarray(0, SNIFFED_BYTES));
  try {
    const plain =
      head[0] === 0x1f ? gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }) : head;
    return /^\s*WARC\/\d+\.\d+\r?\n/.test(plain.toString('latin1', 0, 32));
  } catch {
    return false;
  }
}

/**
 * Reads one record at a time. warcio takes a cut or damaged file for a whole one, so each record
 * is checked here.
 *
 * @param name What messages call the file.
 * @throws {WarcError} `malformed-file`, after the records before the fault.
 */
export async function* readRecords(source: WarcSource, name = 'WARC'): AsyncGenerator<WarcRecord> {
  const { AsyncIterReader, WARCParser } = await import('warcio');
  const options = { keepHeadersCase: true, parseHttp: false };
  const bytes = unpacked(source, name);
  let count = 0;
  try {
    for await (const record of new WARCParser(new AsyncIterReader(bytes, null), options)) {
      const place = `${name}, record ${++count}`;
      const { statusline, headers: written } = record.warcHeaders;
      const headers = new Map([...written].map(([key, value]) => [key.toLowerCase(), value]));
      const length = Number(headers.get('content-length'));
      if (!statusline.startsWith('WARC/') || !Number.isSafeInteger(length)) {
        throw new WarcError('malformed-file', `${place}: damaged, so the rest cannot be read.`);
      }
      if (length > LARGEST_BLOCK) {
        yield { place, headers, block: null };
        continue;
      }
      const block = await record.readFully();
      if (block.length < length) {
        throw new WarcError('malformed-file', `${place}: the file is cut short here.`);
      }
      yield { place, headers, block: Buffer.from(block.buffer, block.byteOffset, block.length) };
    }
  } finally {
    await bytes.return(undefined);
  }
}

/** Through zlib, since warcio's own gunzip does not notice a cut between two records' blocks. */
async function* unpacked(source: WarcSource, name: string): AsyncGenerator<Uint8Array> {
  const chunks = Readable.from(source, { objectMode: false });
  try {
    await once(chunks, 'readable');
    const first: Buffer | null = chunks.read();
    if (!first) return;
    chunks.unshift(first);
    // An error in the pipeline also destroys its last stream, and so is thrown by the iteration.
    yield* first[0] === 0x1f ? pipeline(chunks, createGunzip(), () => {}) : chunks;
  } catch (cause) {
    const { code = '' } = cause as NodeJS.ErrnoException;
    if (!code.startsWith('Z_')) throw cause;
    const fault = code === 'Z_BUF_ERROR' ? 'cut short' : 'damaged';
    throw new WarcError('malformed-file', `${name}: its gzip data is ${fault}.`, { cause });
  } finally {
    chunks.destroy();
  }
}
