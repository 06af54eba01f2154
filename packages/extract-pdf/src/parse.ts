import { ExtractError, type Output, type ParseContext, type Source } from '@weblode/extract-core';
import { embedAttachments } from './attachments.js';
import { writeBookmarks } from './bookmarks.js';
import { type Pdf, withPdf } from './document.js';
import { writeInfo } from './metadata/info.js';
import { writeXmp } from './metadata/xmp.js';
import { writePages } from './pages.js';
import { isCutShort, withTrailer } from './salvage.js';

/** Reads a PDF: its metadata, each page, then its bookmarks, form and attachments. */
export async function parsePdf(
  source: Source,
  output: Output,
  context: ParseContext,
): Promise<void> {
  const file = await source.bytes();
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const isCut = isCutShort(bytes);
  await withPdf(
    isCut ? withTrailer(bytes) : bytes,
    context.password,
    async (pdf: Pdf): Promise<void> => {
      if (isCut) output.warn('truncated', 'The end of the PDF is missing, so some text may be.');
      writeInfo(pdf, output);
      await writeXmp(bytes, output);
      if ((await writePages(pdf, output, context)) === 0) {
        throw new ExtractError(
          isCut ? 'truncated' : 'malformed',
          'No page of the PDF can be read.',
        );
      }
      writeBookmarks(pdf, output);
      await embedAttachments(pdf, output, context.limits);
    },
  );
}
