import type { Output, ParseContext, Source } from '@weblode/extract-core';
import { embedAttachments } from './attachments.js';
import { writeBookmarks } from './bookmarks.js';
import { isCutShort, type Pdf, withPdf } from './document.js';
import { writeInfo } from './metadata/info.js';
import { writeXmp } from './metadata/xmp.js';
import { writePages } from './pages.js';

/** Reads a PDF: its metadata, each page, then its bookmarks, form and attachments. */
export async function parsePdf(
  source: Source,
  output: Output,
  context: ParseContext,
): Promise<void> {
  const file = await source.bytes();
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  await withPdf(bytes, context.password, async (pdf: Pdf): Promise<void> => {
    if (isCutShort(bytes))
      output.warn('truncated', 'The end of the PDF is missing, so some text may be.');
    writeInfo(pdf, output);
    await writeXmp(bytes, output);
    await writePages(pdf, output, context);
    writeBookmarks(pdf, output);
    await embedAttachments(pdf, output, context.limits);
  });
}
