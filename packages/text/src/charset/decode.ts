import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { TextError } from '../errors.js';
import { type CharsetHints, detectCharset } from './detect.js';

export interface Decoder {
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}

export interface DecodeOptions extends CharsetHints {
  readonly charset?: string;
}

export function createDecoder(charset: string): Decoder {
  const name = normalizeEncoding(charset);
  if (name === null) throw new TextError('unknown-charset', `Unknown charset "${charset}".`);
  return new TextDecoder(name);
}

export function decodeText(
  bytes: Uint8Array,
  options: DecodeOptions = {},
): { text: string; charset: string } {
  const decoder = createDecoder(options.charset ?? detectCharset(bytes, options));
  return { text: decoder.decode(bytes), charset: decoder.encoding };
}
