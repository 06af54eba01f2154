import { AsyncIterReader, WARCParser } from 'warcio';
import { CorpusError } from '../errors.js';
import type { Bytes } from '../tables/index.js';

/** A record of a WARC file (ISO 28500). */
export interface WarcRecord {
  /** Such as `site.warc, record 3`. */
  readonly place: string;
  /** By names in lower case. */
  readonly headers: ReadonlyMap<string, string>;
  /** Null if it is longer than `LARGEST_BLOCK`. */
  readonly block: Buffer | null;
}

export const LARGEST_BLOCK = 256 * 2 ** 20;

/**
 * Reads one record at a time. warcio takes a cut or damaged file for a whole one, so each record
 * is checked here.
 *
 * @throws {CorpusError} `malformed-file`.
 */
export async function* readWarcRecords(bytes: Bytes, path: string): AsyncGenerator<WarcRecord> {
  const options = { keepHeadersCase: true, parseHttp: false };
  let count = 0;
  try {
    for await (const record of new WARCParser(new AsyncIterReader(bytes, null), options)) {
      const place = `${path}, record ${++count}`;
      const { statusline, headers: written } = record.warcHeaders;
      const headers = new Map([...written].map(([name, value]) => [name.toLowerCase(), value]));
      const length = Number(headers.get('content-length'));
      if (!statusline.startsWith('WARC/') || !Number.isSafeInteger(length)) {
        throw new CorpusError('malformed-file', `${place}: damaged, so the rest cannot be read.`);
      }
      if (length > LARGEST_BLOCK) {
        yield { place, headers, block: null };
        continue;
      }
      const block = await record.readFully();
      if (block.length < length) {
        throw new CorpusError('malformed-file', `${place}: the file is cut short here.`);
      }
      yield { place, headers, block: Buffer.from(block.buffer, block.byteOffset, block.length) };
    }
  } finally {
    await bytes.return(undefined);
  }
}
