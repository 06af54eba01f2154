import { StringDecoder } from 'node:string_decoder';
import { createDecoder, detectCharset } from '@weblode/text/charset';

/** Decodes a document chunk by chunk. */
export interface XmlDecoder {
  readonly charset: string;
  write(bytes: Uint8Array): string;
  end(): string;
}

/** How much of a document shows its encoding. */
export const SNIFF_LENGTH = 256;

export function decoderFor(head: Uint8Array): XmlDecoder {
  // In XML only the declaration counts, and it ends at the first `>`.
  const length = head.indexOf(0x3e) + 1 || SNIFF_LENGTH;
  const charset = detectCharset(head.subarray(0, length), { markup: true });
  // Node's own is the quicker for a stream of UTF-8.
  if (charset === 'utf-8') return Object.assign(new StringDecoder('utf8'), { charset });
  const decoder = createDecoder(charset);
  return {
    charset,
    write: (bytes: Uint8Array): string => decoder.decode(bytes, { stream: true }),
    end: (): string => decoder.decode(),
  };
}
