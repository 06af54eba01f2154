import { UsageError } from '../failure.js';

type Encode = (text: string) => Uint8Array;

const utf16le: Encode = (text) => Buffer.from(text, 'utf16le');
const utf16be: Encode = (text) => Buffer.from(text, 'utf16le').swap16();
const latin1: Encode = (text) => Buffer.from(text.replace(/[^\0-\xff]/gu, '?'), 'latin1');
const ascii: Encode = (text) => Buffer.from(text.replace(/[^\0-\x7f]/gu, '?'));

/** As in Java, what an encoding cannot hold becomes `?`, and plain UTF-16 is big-endian with a mark. */
const ENCODERS = new Map<string, Encode>(
  Object.entries({
    utf8: (text: string) => Buffer.from(text),
    utf16: utf16be,
    utf16be,
    utf16le,
    iso88591: latin1,
    latin1,
    usascii: ascii,
    ascii,
  }),
);

/** Makes the encoder for one output. */
export function createEncoder(encoding = 'UTF-8'): Encode {
  const key = encoding.toLowerCase().replace(/[-_]/g, '');
  const encode = ENCODERS.get(key);
  if (!encode) {
    throw new UsageError(
      `Cannot write ${encoding}. Use UTF-8, UTF-16, ISO-8859-1 or US-ASCII, or pipe UTF-8 through iconv.`,
    );
  }
  let mark = key === 'utf16' ? '\ufeff' : '';
  return (text) => {
    const bytes = encode(mark + text);
    mark = '';
    return bytes;
  };
}
