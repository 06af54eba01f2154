const TRAILER_BYTES = 4096;
const MAX_DICTIONARY_SIZE = 2048;

export function isCutShort(bytes: Buffer): boolean {
  let end = bytes.length;
  // Some stores pad a file to a whole block.
  while (end > 0 && bytes[end - 1] === 0) end--;
  return !bytes.subarray(Math.max(0, end - TRAILER_BYTES), end).includes('%%EOF');
}

/**
 * Gives a file that has lost its end a new trailer, if its catalogue can be found. PDFium can
 * rebuild the rest of the index by scanning, but needs to be told where the document starts.
 */
export function withTrailer(bytes: Buffer): Buffer {
  const at = bytes.lastIndexOf('/Catalog', undefined, 'latin1');
  if (at < 0 || bytes.includes('/Root')) return bytes;
  const before = bytes.toString('latin1', Math.max(0, at - MAX_DICTIONARY_SIZE), at);
  const root = [...before.matchAll(/(\d{1,10}\s+\d{1,5})\s+obj\b/g)].at(-1)?.[1];
  if (!root) return bytes;
  const whole = bytes.subarray(0, bytes.lastIndexOf('endobj') + 'endobj'.length);
  return Buffer.concat([whole, Buffer.from(`\ntrailer\n<< /Root ${root} R >>\n`)]);
}
