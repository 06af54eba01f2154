import type { Output, ParseContext } from '@weblode/extract-core';
import { type Annotations, readAnnotations, writeNotes } from './annotations.js';
import { embedAttachment } from './attachments.js';
import type { Pdf } from './document.js';
import { writeForm } from './form.js';
import { Layout } from './layout/layout.js';
import { type Page, pageOf } from './layout/page.js';
import { OpenPages } from './open-pages.js';
import { Fonts } from './page/fonts.js';
import { readGraphics } from './page/graphics.js';
import { readLines } from './page/read-lines.js';
import { readStructure } from './page/structure.js';

/** Pages are laid out together, so that each can learn from the rest, but memory stays bounded. */
const PAGES_AT_ONCE = 100;
const CHARACTERS_AT_ONCE = 500_000;

interface Sheet {
  readonly index: number;
  readonly page: Page;
  readonly annotations: Annotations;
  /** Whether it shows something but holds no text. */
  readonly isScan: boolean;
}

/** Writes one `<div class="page">` for each page, and then the form that they hold. Counts the pages read. */
export async function writePages(pdf: Pdf, output: Output, context: ParseContext): Promise<number> {
  const pages = new OpenPages(pdf);
  try {
    return await writeOpenPages(pdf, pages, output, context);
  } finally {
    pages.close();
  }
}

async function writeOpenPages(
  pdf: Pdf,
  pages: OpenPages,
  output: Output,
  context: ParseContext,
): Promise<number> {
  const count = pdf.pdfium.api.FPDF_GetPageCount(pdf.document);
  const fonts = new Fonts(pdf.pdfium);
  const layout = new Layout();
  /** The form's values by field name: one field may show on many pages. */
  const fields = new Map<string, string>();
  const waiting: (Sheet | null)[] = [];
  let [lost, scans, characters] = [0, 0, 0];
  output.set('xmpTPg:NPages', count);
  for (let index = 0; index < count; index++) {
    const [handle, known] = [pages.open(index), fonts.count];
    const sheet = handle ? readSheet(pdf, handle, index, fonts) : null;
    if (fonts.count > known) pages.keep();
    if (!sheet) lost++;
    if (sheet?.isScan) scans++;
    for (const [name, value] of sheet?.annotations.fields ?? []) fields.set(name, value);
    for (const { text } of sheet?.page.lines ?? []) characters += text.length;
    waiting.push(sheet);
    await output.drain();
    const isLast = index === count - 1;
    if (!isLast && waiting.length < PAGES_AT_ONCE && characters < CHARACTERS_AT_ONCE) continue;
    layout.arrange(waiting.flatMap((one) => one?.page ?? []));
    characters = 0;
    // The last page waits for the one that may finish its sentence.
    for (const one of waiting.splice(0, waiting.length - (isLast ? 0 : 1))) {
      output.start('div', { class: 'page' });
      if (one) await writeSheet(pdf, pages, one, layout, output, context);
      output.end();
      await output.drain();
    }
  }
  if (lost > 0) output.warn('malformed', `${lost} of the ${count} pages cannot be read.`);
  if (scans > 0 && !context.ocr) output.warn('no-text-layer', describeScans(scans, count));
  await writeForm(pdf, fields, output);
  return count - lost;
}

function readSheet(pdf: Pdf, handle: number, index: number, fonts: Fonts): Sheet {
  const { pdfium } = pdf;
  const annotations = readAnnotations(pdf, handle);
  const { root, owners } = readStructure(pdfium, handle);
  const graphics = readGraphics(pdfium, handle);
  const rules = [...graphics.rules, ...annotations.strokes];
  const lines = readLines(pdfium, handle, { fonts, links: annotations.links, rules, owners });
  const isScan = lines.length === 0 && pdfium.api.FPDFPage_CountObjects(handle) > 0;
  return { index, page: pageOf(index, lines, root, graphics), annotations, isScan };
}

async function writeSheet(
  pdf: Pdf,
  pages: OpenPages,
  { index, page, annotations, isScan }: Sheet,
  layout: Layout,
  output: Output,
  context: ParseContext,
): Promise<void> {
  const { pdfium } = pdf;
  layout.write(page, output);
  if (isScan && context.ocr) {
    const { renderPage } = await import('./render.js');
    const content = renderPage(pdfium, pages.open(index));
    await output.inline({ name: 'A scanned page', type: 'image/png', content });
  }
  const unwritten = new Set(annotations.links.map(({ href }) => href));
  for (const { runs } of unwritten.size > 0 ? page.lines : []) {
    for (const { style } of runs) unwritten.delete(style.href ?? '');
  }
  for (const href of unwritten) output.element('a', '', { href });
  writeNotes(annotations.notes, output);
  if (annotations.attachments.length === 0) return;
  // Handles do not outlive their page.
  for (const attachment of readAnnotations(pdf, pages.open(index)).attachments)
    await embedAttachment(pdfium, attachment, output, context.limits);
}

function describeScans(scans: number, count: number): string {
  const subject =
    scans === count
      ? 'The PDF has no text layer'
      : `There is no text layer on ${scans} of ${count} pages`;
  return `${subject}: it may be a scan. Use OCR (--ocr) to read it.`;
}
