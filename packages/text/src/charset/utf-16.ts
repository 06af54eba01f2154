const SAMPLE_LENGTH = 4096;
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
export function utf16ByteOrder(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  const head = bytes.subarray(0, SAMPLE_LENGTH);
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
    if ((isAscii && followsAscii) || (mayBeSeparator(unit) && SEPARATORS.has(unit))) signs++;
    followsAscii = isAscii;
  }
  return signs;
}

/** Spares nearly every unit of an ordinary page the look-up. */
function mayBeSeparator(unit: number): boolean {
  return (unit & 0xff) <= 0x20;
}
