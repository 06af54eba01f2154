import { charsetOfLabel } from './labels.js';
import { guessLegacyCharset } from './legacy.js';
import { charsetInLateMeta, charsetInMarkup, mayNameLegacyCharset } from './markup.js';
import { looksLikeUtf8 } from './utf-8.js';
import { utf16ByteOrder } from './utf-16.js';

export interface CharsetHints {
  /** A label from outside the bytes, such as a Content-Type's `charset`. Ignored if unknown. */
  readonly declared?: string | null;
  /** Whether the bytes are HTML or XML, which can name their own charset. */
  readonly markup?: boolean;
}

const SAMPLE_LENGTH = 65_536;
/** The sample starts this far before the first byte that is not plain ASCII. */
const LEAD_IN = 1024;
const ESCAPE = 0x1b;

/**
 * Names the charset of some bytes, as a lower-case WHATWG name. In the order of the HTML standard,
 * it goes by a byte order mark, then `declared`, then the markup's own declaration, and last by
 * the bytes themselves. ASCII is reported as `utf-8`. A claim of UTF-8 is dropped if most of the
 * other bytes are not valid in it. The bytes may be the head of a stream.
 */
export function detectCharset(bytes: Uint8Array, { declared, markup }: CharsetHints = {}): string {
  const stated =
    charsetOfByteOrderMark(bytes) ?? believable(declared ? charsetOfLabel(declared) : null, bytes);
  if (stated) return stated;
  const sample = tellingSample(bytes);
  const evident = utf16ByteOrder(bytes) ?? charsetByStructure(sample);
  if (!markup) return evident ?? guessLegacyCharset(sample);
  if (evident === 'utf-8' && !mayNameLegacyCharset(bytes)) return evident;
  return (
    believable(charsetInMarkup(bytes), bytes) ??
    evident ??
    believable(charsetInLateMeta(bytes), bytes) ??
    guessLegacyCharset(sample)
  );
}

/** Servers and templates say UTF-8 whatever the file was saved in, and the bytes can disprove it. */
function believable(charset: string | null, bytes: Uint8Array): string | null {
  return charset === 'utf-8' && !looksLikeUtf8(tellingSample(bytes), 1) ? null : charset;
}

function charsetOfByteOrderMark([first, second, third]: Uint8Array): string | null {
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : null;
}

/** Passes over leading ASCII, which fits nearly every charset. */
function tellingSample(bytes: Uint8Array): Uint8Array {
  let first = 0;
  while (first < bytes.length && bytes[first] < 0x80 && !startsKanji(bytes, first)) first++;
  const start = Math.max(0, first - LEAD_IN);
  return bytes.subarray(start, start + SAMPLE_LENGTH);
}

function charsetByStructure(sample: Uint8Array): string | null {
  if (isIso2022Jp(sample)) return 'iso-2022-jp';
  return looksLikeUtf8(sample) ? 'utf-8' : null;
}

function isIso2022Jp(sample: Uint8Array): boolean {
  let at = sample.indexOf(ESCAPE);
  while (at !== -1 && !startsKanji(sample, at)) at = sample.indexOf(ESCAPE, at + 1);
  return at !== -1 && sample.every((byte: number): boolean => byte < 0x80);
}

/** `ESC $ B` and `ESC $ @` switch ISO-2022-JP to its two-byte characters. */
function startsKanji(bytes: Uint8Array, at: number): boolean {
  if (bytes[at] !== ESCAPE || bytes[at + 1] !== 0x24) return false;
  return bytes[at + 2] === 0x42 || bytes[at + 2] === 0x40;
}
