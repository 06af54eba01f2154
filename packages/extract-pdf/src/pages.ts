import type { Output, ParseContext } from '@weblode/extract-core';
import { type Annotations, readAnnotations, writeNotes } from './annotations.js';
import { embedAttachment } from './attachments.js';
import type { Pdf } from './document.js';
import { writeForm } from './form.js';
import { Layout } from './layout/layout.js';
import { type Page, pageOf } from './layout/page.js';
import { Fonts } from './page/fonts.js';
import { readGraphics } from './page/graphics.js';
import { readLines } from './page/read-lines.js';
import { readStructure } from './page/structure.js';

/**
 * A document is laid out as a whole, so that each page can learn from the rest, unless that would
 * take more memory than this: about 1,000 pages of prose.
 */
const MAX_HELD_BYTES = 100e6;
const PAGE_BYTES = 20_000;
const LINE_BYTES = 800;
const RUN_BYTES = 130;

interface Sheet {
  readonly index: number;
  readonly page: Page;
  readonly annotations: Annotations;
  /** Whether it shows something but holds no text. */
  readonly isScan: boolean;
}

/** What is found on the pages, and told after the last. */
interface Findings {
  lost: number;
  scans: number;
  /** The form's values by field name: one field may show on many pages. */
  readonly fields: Map<string, string>;
}

/** Writes one `<div class="page">` for each page, and then the form that they hold. Counts the pages read. */
export async function writePages(pdf: Pdf, output: Output, context: ParseContext): Promise<number> {
  const count = pdf.pdfium.api.FPDF_GetPageCount(pdf.document);
  const fonts = new Fonts(pdf.pdfium);
  const layout = new Layout();
  const findings: Findings = { lost: 0, scans: 0, fields: new Map() };
  const waiting: (Sheet | null)[] = [];
  const read = (index: number): Sheet | null => {
    const sheet = withPage(pdf, index, (handle) => readSheet(pdf, handle, index, fonts));
    note(sheet, findings);
    return sheet;
  };
  const write = async (sheet: Sheet | null): Promise<void> => {
    output.start('div', { class: 'page' });
    if (sheet) await writeSheet(pdf, sheet, layout, output, context);
    output.end();
    await output.drain();
  };
  output.set('xmpTPg:NPages', count);
  for (let index = 0; index < count; ) {
    for (let held = 0; index < count && held < MAX_HELD_BYTES; index++) {
      waiting.push(read(index));
      held += bytesOf(waiting.at(-1));
      await output.drain();
    }
    layout.arrange(waiting.flatMap((sheet) => sheet?.page ?? []));
    // The last page waits for the one that may finish its sentence.
    for (const sheet of waiting.splice(0, waiting.length - (index < count ? 1 : 0)))
      await write(sheet);
  }
  warnOf(findings, count, output, context);
  await writeForm(pdf, findings.fields, output);
  return count - findings.lost;
}

/** Null if the page cannot be read. */
function withPage<Result>(
  { pdfium, document }: Pdf,
  index: number,
  use: (handle: number) => Result,
): Result | null {
  const handle = pdfium.api.FPDF_LoadPage(document, index);
  try {
    return handle ? use(handle) : null;
  } finally {
    pdfium.api.FPDF_ClosePage(handle);
  }
}

function note(sheet: Sheet | null, findings: Findings): void {
  if (!sheet) findings.lost++;
  if (sheet?.isScan) findings.scans++;
  for (const [name, value] of sheet?.annotations.fields ?? []) findings.fields.set(name, value);
}

function bytesOf(sheet: Sheet | null | undefined): number {
  const lines = sheet?.page.lines ?? [];
  return lines.reduce((sum, { runs }) => sum + LINE_BYTES + runs.length * RUN_BYTES, PAGE_BYTES);
}

function readSheet(pdf: Pdf, handle: number, index: number, fonts: Fonts): Sheet {
  const { pdfium } = pdf;
  const annotations = readAnnotations(pdf, handle);
  const { root, owners } = readStructure(pdfium, handle);
  const graphics = readGraphics(pdfium, handle);
  const rules = annotations.strokes.concat(graphics.rules);
  const lines = readLines(pdfium, handle, { fonts, links: annotations.links, rules, owners });
  const isScan = lines.length === 0 && pdfium.api.FPDFPage_CountObjects(handle) > 0;
  return { index, page: pageOf(index, lines, root, graphics), annotations, isScan };
}

async function writeSheet(
  pdf: Pdf,
  { index, page, annotations, isScan }: Sheet,
  layout: Layout,
  output: Output,
  context: ParseContext,
): Promise<void> {
  const { pdfium } = pdf;
  layout.write(page, output);
  if (isScan && context.ocr) {
    const { renderPage } = await import('./render.js');
    const content = withPage(pdf, index, (handle) => renderPage(pdfium, handle));
    if (content) await output.inline({ name: 'A scanned page', type: 'image/png', content });
  }
  for (const href of linksWithoutText(annotations, page)) output.element('a', '', { href });
  writeNotes(annotations.notes, output);
  if (annotations.attachments.length === 0) return;
  // Handles do not outlive their page.
  const handle = pdfium.api.FPDF_LoadPage(pdf.document, index);
  try {
    for (const attachment of readAnnotations(pdf, handle).attachments)
      await embedAttachment(pdfium, attachment, output, context.limits);
  } finally {
    pdfium.api.FPDF_ClosePage(handle);
  }
}

function linksWithoutText({ links }: Annotations, { lines }: Page): Set<string> {
  const hrefs = new Set(links.map(({ href }) => href));
  if (hrefs.size === 0) return hrefs;
  lines.forEach(({ runs }) => {
    for (const { style } of runs) if (style.href) hrefs.delete(style.href);
  });
  return hrefs;
}

function warnOf(
  { lost, scans }: Findings,
  count: number,
  output: Output,
  { ocr }: ParseContext,
): void {
  if (lost > 0) output.warn('malformed', `${lost} of the ${count} pages cannot be read.`);
  if (scans === 0 || ocr) return;
  const subject =
    scans === count
      ? 'The PDF has no text layer'
      : `There is no text layer on ${scans} of ${count} pages`;
  output.warn('no-text-layer', `${subject}: it may be a scan. Use OCR (--ocr) to read it.`);
}
