import { ExtractError, type Parse } from '@weblode/extract-core';
import { bufferOf } from '@weblode/extract-core/binary';
import { imageSize } from 'image-size';

/** Reads an image's size and tags; and with `ocr`, the text that it shows. */
export const parse: Parse = async (source, output, context) => {
  const image = bufferOf(await source.bytes());
  const carrier = findExifCarrier(image, context.mime);
  const size = measure(image, context.mime);
  output.set('width', size.width);
  output.set('height', size.height);
  output.set('tiff:ImageWidth', size.width);
  output.set('tiff:ImageLength', size.height);
  if (carrier) await (await import('./tags.js')).writeImageTags(isolated(carrier), output);
  if (context.ocr)
    await (await import('./ocr.js')).writeRecognizedText(image, size, output, context);
};

function measure(image: Buffer, mime: string): { width: number; height: number } {
  try {
    return imageSize(isolated(image));
  } catch (error) {
    // The library reads past the end of a header that is cut short.
    throw error instanceof RangeError
      ? new ExtractError('truncated', `The ${mime} file ends before it gives its size.`)
      : new ExtractError('malformed', `The file is not valid ${mime}: it gives no size.`);
  }
}

const RIFF_HEADER_SIZE = 12;
const PNG_SIGNATURE_SIZE = 8;
const EXIF_PREFIX = 'Exif\0\0';

/** The JPEG or TIFF data that holds an image's tags, or null if it has none. */
function findExifCarrier(image: Buffer, mime: string): Buffer | null {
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

/** A copy, unless the bytes fill their memory. The libraries read past the end of a view. */
function isolated(bytes: Uint8Array): Uint8Array {
  return bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
}
