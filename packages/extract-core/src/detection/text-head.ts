const SAMPLE_BYTES = 16 * 1024;
const MAX_SHARE_OF_CONTROLS = 0.02;
const MAX_SHARE_IF_SAID = 0.06;

/**
 * The start of a file as a string in which ASCII is right, whatever the encoding. That is all
 * that detection needs, and it costs no guess at the charset.
 */
export function readTextHead(head: Uint8Array, maxBytes = SAMPLE_BYTES): string {
  const bytes = Buffer.from(head.buffer, head.byteOffset, Math.min(head.length, maxBytes));
  const order = utf16Order(bytes);
  if (!order) return bytes.toString('latin1').replace(/^\xef\xbb\xbf/, '');
  const units = Buffer.from(bytes.subarray(0, bytes.length & ~1));
  return (order === 'big' ? units.swap16() : units).toString('utf16le').replace(/^\ufeff/, '');
}

/** Text in any encoding has next to no control characters; compressed data has one in ten. */
export function isText(start: string, isSaidToBeText = false): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is counted
  const controls = start.match(/[\0-\x07\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return controls <= start.length * (isSaidToBeText ? MAX_SHARE_IF_SAID : MAX_SHARE_OF_CONTROLS);
}

function utf16Order(bytes: Uint8Array): 'big' | 'little' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big';
  // With no byte order mark, the zeros of spaces and Latin letters all fall on one side.
  const length = Math.min(bytes.length, 1024);
  const zeros = [0, 0];
  for (let i = 0; i < length; i++) if (bytes[i] === 0) zeros[i & 1]++;
  const [even, odd] = zeros;
  if (Math.max(even, odd) < length / 8 || Math.min(even, odd) * 20 >= Math.max(even, odd))
    return null;
  return odd > even ? 'little' : 'big';
}
