import { encodings } from '#on-demand/charset';
import { TextError } from '../errors.js';
import { type CharsetHints, decodePlainUtf8, detectCharset } from './detect.js';
import { charsetOfLabel } from './labels.js';

/** The part of the standard `TextDecoder` that streaming needs. */
export interface Decoder {
  /** The charset's WHATWG name, in lower case. */
  readonly encoding: string;
  /** With `stream`, an unfinished character waits for the next call. End with a call without it. */
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}

export interface DecodeOptions extends CharsetHints {
  /** Decode as this charset, whatever the bytes or the hints say. */
  readonly charset?: string;
}

/**
 * A decoder that follows the WHATWG Encoding Standard, which Node 20's own does not for
 * windows-1252, EUC-KR or Big5. It drops a byte order mark, and gives U+FFFD for invalid bytes.
 *
 * @throws {TextError} `unknown-charset`
 */
export function createDecoder(charset: string): Decoder {
  const name = charsetOfLabel(charset);
  if (name === 'utf-8') return new TextDecoder();
  if (name !== null) return new (encodings().TextDecoder)(name);
  throw new TextError(
    'unknown-charset',
    `Cannot decode the charset "${charset}". Use a WHATWG name, such as utf-8 or shift_jis.`,
  );
}

/**
 * Decodes bytes in the charset that `detectCharset` finds, and says which that was.
 *
 * @throws {TextError} `unknown-charset`, only if `options.charset` is given.
 */
export function decodeText(
  bytes: Uint8Array,
  options: DecodeOptions = {},
): { text: string; charset: string } {
  const text = options.charset === undefined ? decodePlainUtf8(bytes, options) : null;
  if (text !== null) return { text, charset: 'utf-8' };
  const decoder = createDecoder(options.charset ?? detectCharset(bytes, options));
  return { text: decoder.decode(bytes), charset: decoder.encoding };
}
