import type { Output } from '@weblode/extract-core';
import type { Pdf } from './document.js';
import { readField } from './form.js';
import { type Box, boxAround, boxAt, middleOf } from './page/box.js';
import type { Link } from './page/line.js';

const LINK = 2;
const STRIKE_OUT = 12;
const POPUP = 16;
const FILE_ATTACHMENT = 17;
const WIDGET = 20;

/** A comment's author, subject and text. */
type Note = readonly [string, string, string];

export interface Annotations {
  readonly links: Link[];
  /** The lines with which a reviewer struck text out. */
  readonly strokes: Box[];
  readonly notes: Note[];
  readonly fields: (readonly [name: string, value: string])[];
  /** Handles, valid while the page is open. */
  readonly attachments: number[];
}

/** Reads what lies on top of a page (ISO 32000-1, 12.5). */
export function readAnnotations(pdf: Pdf, page: number): Annotations {
  const { api } = pdf.pdfium;
  const found: Annotations = { links: [], strokes: [], notes: [], fields: [], attachments: [] };
  for (let i = 0, count = api.FPDFPage_GetAnnotCount(page); i < count; i++) {
    const annotation = api.FPDFPage_GetAnnot(page, i);
    if (!annotation) continue;
    const kind = api.FPDFAnnot_GetSubtype(annotation);
    if (kind === LINK) found.links.push(...readLink(pdf, annotation));
    else if (kind === WIDGET) found.fields.push(...readField(pdf, annotation));
    // A pop-up only shows the text of the annotation that it belongs to.
    else if (kind !== POPUP) found.notes.push(readNote(pdf, annotation));
    if (kind === STRIKE_OUT) found.strokes.push(...readStrokes(pdf, annotation));
    if (kind === FILE_ATTACHMENT)
      found.attachments.push(api.FPDFAnnot_GetFileAttachment(annotation));
    api.FPDFPage_CloseAnnot(annotation);
  }
  return found;
}

export function writeNotes(notes: readonly Note[], output: Output): void {
  for (const [author, subject, contents] of notes) {
    if (!contents.trim()) continue;
    output.start('div', { class: 'annotation' });
    if (author) output.element('div', author, { class: 'annotationTitle' });
    if (subject) output.element('div', subject, { class: 'annotationSubject' });
    output.element('div', contents.replace(/\r\n?/g, '\n'), { class: 'annotationContents' });
    output.end();
  }
}

function readNote({ pdfium }: Pdf, annotation: number): Note {
  const read = (key: string): string =>
    pdfium.text((...buffer) =>
      pdfium.api.FPDFAnnot_GetStringValue(annotation, pdfium.name(key), ...buffer),
    );
  return [read('T'), read('Subj'), read('Contents')];
}

/** Links within the document have no address, and are left out. */
function readLink({ pdfium, document }: Pdf, annotation: number): Link[] {
  const { api } = pdfium;
  const action = api.FPDFLink_GetAction(api.FPDFAnnot_GetLink(annotation));
  const href =
    action &&
    pdfium.text((...buffer) => api.FPDFAction_GetURIPath(document, action, ...buffer), 'utf8');
  if (!href || !api.FPDFAnnot_GetRect(annotation, pdfium.scratch)) return [];
  return [{ href: withScheme(href), ...boxAt(pdfium.floats, 0) }];
}

/** Authors leave it out, and readers of PDF put it in. */
function withScheme(href: string): string {
  if (/^[\w.+-]+@[\w-]+\.[\w.-]+$/.test(href)) return `mailto:${href}`;
  return /^(?:www\.|[\w.-]+\.(?:com|org|net|edu|gov)(?:\/|$))/.test(href) ? `http://${href}` : href;
}

function readStrokes({ pdfium }: Pdf, annotation: number): Box[] {
  const { api, scratch } = pdfium;
  return Array.from({ length: api.FPDFAnnot_CountAttachmentPoints(annotation) }, (_, i) => {
    api.FPDFAnnot_GetAttachmentPoints(annotation, i, scratch);
    const box = boxAround([boxAt(pdfium.floats, 0), boxAt(pdfium.floats, 4)]);
    return { ...box, top: middleOf(box), bottom: middleOf(box) };
  });
}
