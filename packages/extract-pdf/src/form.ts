import type { Output } from '@weblode/extract-core';
import type { Pdf } from './document.js';

const PUSH_BUTTON = 1;
const CHECK_BOX = 2;
const RADIO_BUTTON = 3;
const LIST_BOX = 5;
const TEXT_FIELD = 6;
const PASSWORD_FLAG = 1 << 13;
const DYNAMIC_XFA = 2;

/** The full name of a widget's field, and the line that shows it; nothing for a button or a secret. */
export function readField(pdf: Pdf, widget: number): [name: string, line: string][] {
  const { pdfium, form } = pdf;
  const { api } = pdfium;
  const type = form ? api.FPDFAnnot_GetFormFieldType(form, widget) : -1;
  const isSecret =
    type === TEXT_FIELD && api.FPDFAnnot_GetFormFieldFlags(form, widget) & PASSWORD_FLAG;
  if (type <= PUSH_BUTTON || isSecret) return [];
  const [name, label, value] = [
    api.FPDFAnnot_GetFormFieldName,
    api.FPDFAnnot_GetFormFieldAlternateName,
    api.FPDFAnnot_GetFormFieldValue,
  ].map((get) => pdfium.text((...buffer) => get(form, widget, ...buffer)));
  const title = label || name;
  if (type === CHECK_BOX || type === RADIO_BUTTON) {
    // The boxes of a group share a field, whose value names the one that is ticked.
    if (value === '' || value === 'Off') return [[name, `☐ ${title}`]];
    const isPlain = type === CHECK_BOX && /^(?:yes|on|1|true)$/i.test(value);
    return [[name, isPlain ? `☒ ${title}` : `☒ ${title}: ${value}`]];
  }
  const chosen = type === LIST_BOX ? readChoices(pdf, widget) : '';
  return [[name, `${title}: ${chosen || value.replace(/\r\n?/g, '\n')}`.trim()]];
}

function readChoices({ pdfium, form }: Pdf, widget: number): string {
  const { api } = pdfium;
  return Array.from({ length: api.FPDFAnnot_GetOptionCount(form, widget) }, (_, i) => i)
    .filter((i) => api.FPDFAnnot_IsOptionSelected(form, widget, i))
    .map((i) =>
      pdfium.text((...buffer) => api.FPDFAnnot_GetOptionLabel(form, widget, i, ...buffer)),
    )
    .join(', ');
}

/** Writes the fields of a form as a list, and the data of a form that exists only as XML (XFA). */
export async function writeForm(
  pdf: Pdf,
  fields: ReadonlyMap<string, string>,
  output: Output,
): Promise<void> {
  output.set('pdf:hasAcroFormFields', fields.size > 0);
  if (fields.size > 0) {
    output.start('div', { class: 'acroform' });
    output.start('ul');
    for (const line of fields.values()) output.element('li', line);
    output.end();
    output.end();
  }
  const content = readXfaData(pdf);
  if (!content) return;
  output.charge(content.length);
  await output.inline({ name: 'The XFA form', type: 'application/xml', content });
}

function readXfaData({ pdfium, document }: Pdf): Uint8Array | null {
  const { api, scratch } = pdfium;
  if (api.FPDF_GetFormType(document) !== DYNAMIC_XFA) return null;
  for (let i = 0, count = api.FPDF_GetXFAPacketCount(document); i < count; i++) {
    const name = pdfium.text(
      (...buffer) => api.FPDF_GetXFAPacketName(document, i, ...buffer),
      'latin1',
    );
    const get = (buffer: number, size: number): number =>
      api.FPDF_GetXFAPacketContent(document, i, buffer, size, scratch);
    if (name === 'datasets' && get(0, 0))
      return pdfium.bytes(pdfium.memory.readUInt32LE(scratch), get);
  }
  return null;
}
