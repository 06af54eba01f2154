import { encodings, htmlSniffer } from '#on-demand/charset';
import { guessCharset } from './guess.js';
import { charsetOfLabel } from './labels.js';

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
/** Legacy charsets form valid UTF-8 by chance, but never this often for each invalid byte. */
const VALID_PER_INVALID = 4;
/** Anything this long may be the head of a stream, cut in the middle of a character. */
const SHORTEST_HEAD = 512;
/** One that can be read as ASCII is not in UTF-16, whatever it says. */
const XML_DECLARATION =
  /^\s*<\?xml\s[^>]*?\bencoding\s*=\s*["'](?!utf-?16|ucs|unicode)([^"'>]+)["']/i;
const OTHER_DECLARATION = /(?:charset|encoding)(?!=["']?utf-8["'\s>])/i;
const UTF_8 = new TextDecoder();

/**
 * Names the charset of some bytes, as a lower-case WHATWG name. In the order of the HTML standard,
 * it goes by a byte order mark, then `declared`, then the markup's own declaration, and last by
 * the bytes themselves. ASCII is reported as `utf-8`. A claim of UTF-8 is dropped if most of the
 * other bytes are not valid in it. The bytes may be the head of a stream.
 */
export function detectCharset(bytes: Uint8Array, { declared, markup }: CharsetHints = {}): string {
  const sniffed = htmlSniffer()(bytes, {
    xml: !markup,
    transportLayerEncodingLabel: charsetOfLabel(declared ?? '') ?? undefined,
    defaultEncoding: null,
  });
  const head = markup && !sniffed ? new TextDecoder().decode(bytes.subarray(0, LEAD_IN)) : '';
  const stated = charsetOfLabel(sniffed ?? XML_DECLARATION.exec(head)?.[1] ?? '');
  if (stated && (stated !== 'utf-8' || encodings().getBOMEncoding(bytes))) return stated;
  const sample = tellingSample(bytes);
  if (stated && isMostlyUtf8(sample, 1)) return stated;
  const isKanji = sample.includes(ESCAPE) && sample.some(startsKanji);
  const isUtf8 = !isKanji && isMostlyUtf8(sample, VALID_PER_INVALID);
  return utf16ByteOrder(bytes) ?? (isUtf8 ? 'utf-8' : guessCharset(sample));
}

/**
 * The text of bytes that are valid UTF-8 and give no sign of another charset, as most do, or null.
 * It spares them the search of `detectCharset`, which would find the same.
 */
export function decodePlainUtf8(bytes: Uint8Array, { declared }: CharsetHints): string | null {
  if (declared && charsetOfLabel(declared) !== 'utf-8') return null;
  const head = UTF_8.decode(bytes.subarray(0, LEAD_IN));
  if (OTHER_DECLARATION.test(head) || utf16ByteOrder(bytes)) return null;
  const text = UTF_8.decode(bytes);
  return text.includes('\ufffd') || text.includes('\x1b') ? null : text;
}

/** Passes over leading ASCII, which fits nearly every charset. */
function tellingSample(bytes: Uint8Array): Uint8Array {
  let at = 0;
  while (at < bytes.length && bytes[at] < 0x80 && !startsKanji(bytes[at], at, bytes)) at++;
  const start = Math.max(0, at - LEAD_IN);
  return bytes.subarray(start, start + SAMPLE_LENGTH);
}

/** `ESC $` switches ISO-2022-JP to its two-byte characters. */
function startsKanji(byte: number, at: number, bytes: Uint8Array): boolean {
  return byte === ESCAPE && bytes[at + 1] === 0x24;
}

function isMostlyUtf8(sample: Uint8Array, validPerInvalid: number): boolean {
  const text = new TextDecoder().decode(sample, { stream: sample.length >= SHORTEST_HEAD });
  const invalid = text.split('\ufffd').length - 1;
  if (invalid === 0) return true;
  return text.replace(/[\0-\x7f\ufffd]+/g, '').length >= validPerInvalid * invalid;
}

const UTF_16_SAMPLE_LENGTH = 4096;
/** Text in any language has a space, line end or full stop at least this often. */
const UNITS_PER_SIGN = 40;
const FEWEST_SIGNS = 2;

/** Tab, line ends and space; then the commas and full stop of Chinese and Japanese. */
const SEPARATORS = new Set([0x09, 0x0a, 0x0d, 0x20, 0x3001, 0x3002, 0xff0c]);
/** Every sign holds one of these, so most text is ruled out without counting. */
const TELLING_BYTES = [0x00, 0x01, 0x02, 0xff];

/**
 * Recognises UTF-16 without a byte order mark. Its ASCII characters and CJK punctuation hold
 * control bytes that text in other charsets lacks, always on the same side of a code unit.
 */
function utf16ByteOrder(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  const head = bytes.subarray(0, UTF_16_SAMPLE_LENGTH);
  if (!TELLING_BYTES.some((byte: number): boolean => head.includes(byte))) return null;
  const sample = new DataView(head.buffer, head.byteOffset, head.length);
  const little = countSigns(sample, true);
  const big = countSigns(sample, false);
  const needed = Math.max(FEWEST_SIGNS, sample.byteLength / 2 / UNITS_PER_SIGN);
  if (little >= needed && little > 2 * big) return 'utf-16le';
  return big >= needed && big > 2 * little ? 'utf-16be' : null;
}

/** A lone ASCII letter is no sign: it may be a byte before a NUL, or 一 read the wrong way round. */
function countSigns(sample: DataView, isLittleEndian: boolean): number {
  let signs = 0;
  let followsAscii = false;
  for (let at = 0; at + 1 < sample.byteLength; at += 2) {
    const unit = sample.getUint16(at, isLittleEndian);
    const isAscii = unit > 0x20 && unit < 0x7f;
    if ((isAscii && followsAscii) || SEPARATORS.has(unit)) signs++;
    followsAscii = isAscii;
  }
  return signs;
}
