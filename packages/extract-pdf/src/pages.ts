import type { Output, ParseContext } from '@weblode/extract-core';
import { readAnnotations, writeNotes } from './annotations.js';
import { embedAttachment } from './attachments.js';
import type { Pdf } from './document.js';
import { writeForm } from './form.js';
import { HeadingScale } from './layout/headings.js';
import { readLines } from './layout/read-lines.js';
import { readStructure } from './layout/structure.js';
import { writeText } from './layout/write-text.js';

interface Progress {
  readonly scale: HeadingScale;
  /** The form's values by field name: one field may show on many pages. */
  readonly fields: Map<string, string>;
  /** Pages that show something but hold no text. */
  scans: number;
}

/** Writes one `<div class="page">` for each page, and then the form that they hold. Counts the pages read. */
export async function writePages(pdf: Pdf, output: Output, context: ParseContext): Promise<number> {
  const { api } = pdf.pdfium;
  const count = api.FPDF_GetPageCount(pdf.document);
  const progress: Progress = { scale: new HeadingScale(), fields: new Map(), scans: 0 };
  let lost = 0;
  output.set('xmpTPg:NPages', count);
  for (let index = 0; index < count; index++) {
    const page = api.FPDF_LoadPage(pdf.document, index);
    output.start('div', { class: 'page' });
    try {
      if (page) await writePage(pdf, page, progress, output, context);
      else lost++;
    } finally {
      api.FPDF_ClosePage(page);
    }
    output.end();
    await output.drain();
  }
  if (lost > 0) output.warn('malformed', `${lost} of the ${count} pages cannot be read.`);
  if (progress.scans > 0 && !context.ocr)
    output.warn('no-text-layer', describeScans(progress.scans, count));
  await writeForm(pdf, progress.fields, output);
  return count - lost;
}

async function writePage(
  pdf: Pdf,
  page: number,
  progress: Progress,
  output: Output,
  context: ParseContext,
): Promise<void> {
  const { pdfium } = pdf;
  const { links, notes, fields, attachments } = readAnnotations(pdf, page);
  const structure = readStructure(pdfium, page);
  const lines = readLines(pdfium, page, links, structure.owners);
  writeText(lines, structure.root, progress.scale, output);
  if (lines.length === 0 && pdfium.api.FPDFPage_CountObjects(page) > 0) {
    progress.scans++;
    if (context.ocr) {
      const { renderPage } = await import('./render.js');
      await output.inline({
        name: 'A scanned page',
        type: 'image/png',
        content: renderPage(pdfium, page),
      });
    }
  }
  const linked = new Set(lines.flatMap(({ runs }) => runs.map(({ href }) => href)));
  for (const href of new Set(links.map((link) => link.href))) {
    if (!linked.has(href)) output.element('a', '', { href });
  }
  writeNotes(notes, output);
  for (const [name, value] of fields) progress.fields.set(name, value);
  for (const attachment of attachments)
    await embedAttachment(pdfium, attachment, output, context.limits);
}

function describeScans(scans: number, count: number): string {
  const subject =
    scans === count
      ? 'The PDF has no text layer'
      : `There is no text layer on ${scans} of ${count} pages`;
  return `${subject}: it may be a scan. Use OCR (--ocr) to read it.`;
}
