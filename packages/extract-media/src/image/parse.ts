import { ExtractError, type Output, type ParseContext, type Source } from '@weblode/extract-core';
import { imageSize } from 'image-size';
import { bufferOf, isolated } from '../bytes.js';
import { findExifCarrier } from './exif-carrier.js';

/** Reads an image's size and tags; and with `ocr`, the text that it shows. */
export async function parseImage(
  source: Source,
  output: Output,
  context: ParseContext,
): Promise<void> {
  const image = bufferOf(await source.bytes());
  const carrier = findExifCarrier(image, context.mime);
  const size = measure(image, context.mime);
  output.set('width', size.width);
  output.set('height', size.height);
  output.set('tiff:ImageWidth', size.width);
  output.set('tiff:ImageLength', size.height);
  if (carrier) await (await import('./tags.js')).writeImageTags(carrier, output);
  if (context.ocr)
    await (await import('./ocr.js')).writeRecognizedText(image, size, output, context);
}

function measure(image: Buffer, mime: string): { width: number; height: number } {
  try {
    const { width, height } = imageSize(isolated(image));
    return { width, height };
  } catch (error) {
    // The library reads past the end of a header that is cut short.
    throw error instanceof RangeError
      ? new ExtractError('truncated', `The ${mime} file ends before it gives its size.`)
      : new ExtractError('malformed', `The file is not valid ${mime}: it gives no size.`);
  }
}
