const RIFF_HEADER_SIZE = 12;
const PNG_SIGNATURE_SIZE = 8;
const EXIF_PREFIX = 'Exif\0\0';

/** The JPEG or TIFF data that holds an image's tags, or null if it has none. */
export function findExifCarrier(image: Buffer, mime: string): Buffer | null {
  if (mime === 'image/jpeg' || mime === 'image/tiff') return image;
  const chunk =
    mime === 'image/png' ? findInPng(image) : mime === 'image/webp' ? findInWebp(image) : null;
  const isPrefixed = chunk?.toString('latin1', 0, EXIF_PREFIX.length) === EXIF_PREFIX;
  return isPrefixed ? chunk.subarray(EXIF_PREFIX.length) : chunk;
}

function findInPng(image: Buffer): Buffer | null {
  for (let at = PNG_SIGNATURE_SIZE; at + 8 <= image.length; ) {
    const end = at + 8 + image.readUInt32BE(at);
    if (image.toString('latin1', at + 4, at + 8) === 'eXIf') return image.subarray(at + 8, end);
    at = end + 4;
  }
  return null;
}

function findInWebp(image: Buffer): Buffer | null {
  for (let at = RIFF_HEADER_SIZE; at + 8 <= image.length; ) {
    const end = at + 8 + image.readUInt32LE(at + 4);
    if (image.toString('latin1', at, at + 4) === 'EXIF') return image.subarray(at + 8, end);
    at = end + (end % 2);
  }
  return null;
}
