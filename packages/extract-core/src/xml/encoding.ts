import { StringDecoder } from 'node:string_decoder';
import { bufferOf } from '../zip/entry.js';

/** Decodes a document chunk by chunk. */
export interface XmlDecoder {
  write(bytes: Uint8Array): string;
  end(): string;
}

/** How much of a document shows its encoding. */
export const SNIFF_LENGTH = 256;

const DECLARATION = /^\s*<\?xml[^>]*?\sencoding\s*=\s*["']([\w.:-]+)["']/;

/** Picks a decoder as XML 1.0 appendix F says: by byte order mark, first bytes, then declaration. */
export async function decoderFor(head: Uint8Array): Promise<XmlDecoder> {
  const label = labelOf(bufferOf(head).toString('latin1', 0, SNIFF_LENGTH)) ?? 'utf-8';
  if (/^utf-?8$/i.test(label)) return new StringDecoder('utf8');
  const { createDecoder, detectCharset } = await import('@weblode/text/charset');
  const charset = detectCharset(head, { declared: label });
  const decoder = createDecoder(charset);
  return {
    write: (bytes: Uint8Array): string => decoder.decode(bytes, { stream: true }),
    end: (): string => decoder.decode(),
  };
}

function labelOf(head: string): string | undefined {
  if (head.startsWith('\xef\xbb\xbf')) return 'utf-8';
  if (head.startsWith('\xff\xfe') || head.startsWith('<\0')) return 'utf-16le';
  if (head.startsWith('\xfe\xff') || head.startsWith('\0<')) return 'utf-16be';
  const declared = DECLARATION.exec(head)?.[1];
  // A declaration that reads as ASCII is not in UTF-16, whatever it says.
  return declared && /^(utf-?(16|32)|ucs)/i.test(declared) ? 'utf-8' : declared;
}
