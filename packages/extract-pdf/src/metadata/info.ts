import type { Output } from '@weblode/extract-core';
import type { Pdf } from '../document.js';

/** The standard entries of the Info dictionary, each with the keys that Tika gives it. */
const KEYS: Readonly<Record<string, readonly string[]>> = {
  Title: ['dc:title', 'pdf:docinfo:title'],
  Author: ['dc:creator', 'pdf:docinfo:creator'],
  Subject: ['dc:description', 'pdf:docinfo:subject'],
  Keywords: ['dc:subject', 'pdf:docinfo:keywords'],
  Creator: ['xmp:CreatorTool', 'pdf:docinfo:creator_tool'],
  Producer: ['pdf:producer', 'pdf:docinfo:producer'],
  CreationDate: ['dcterms:created', 'pdf:docinfo:created'],
  ModDate: ['dcterms:modified', 'pdf:docinfo:modified'],
};
const MAX_CUSTOM_KEYS = 1000;

/** Records the Info dictionary (ISO 32000-1, 14.3.3) and what the catalogue says of the file. */
export function writeInfo({ pdfium, document }: Pdf, output: Output): void {
  const { api, scratch } = pdfium;
  const read = (name: string): string => {
    const key = pdfium.allocateString(name);
    const value = pdfium.text((...buffer) => api.FPDF_GetMetaText(document, key, ...buffer));
    api.free(key);
    return value;
  };
  for (const [name, keys] of Object.entries(KEYS)) {
    const value = name.endsWith('Date') ? parseDate(read(name)) : read(name);
    for (const key of keys) output.set(key, value);
  }
  for (let i = 0; i < Math.min(api.EPDF_GetMetaKeyCount(document, 1), MAX_CUSTOM_KEYS); i++) {
    const name = pdfium.text(
      (...buffer) => api.EPDF_GetMetaKeyName(document, i, 1, ...buffer),
      'utf8',
    );
    if (name) output.set(`pdf:docinfo:custom:${name}`, read(name));
  }
  if (api.FPDF_GetFileVersion(document, scratch)) {
    const version = (pdfium.memory.readInt32LE(scratch) / 10).toFixed(1);
    output.set('pdf:PDFVersion', version);
    output.set('dc:format', `application/pdf; version=${version}`);
  }
  output.set('pdf:encrypted', api.FPDF_GetSecurityHandlerRevision(document) >= 0);
  output.set(
    'dc:language',
    pdfium.text((...buffer) => api.EPDFCatalog_GetLanguage(document, ...buffer)),
  );
}

/** `D:YYYYMMDDHHmmSS+HH'mm'`, where all after the year is optional. Without a zone it is UTC. */
function parseDate(text: string): Date | null {
  const match =
    /^(?:D:)?\s*(\d{4})(\d\d)?(\d\d)?(\d\d)?(\d\d)?(\d\d)?(?:([+-]\d\d)'?(\d\d)?'?|Z.*)?\s*$/.exec(
      text,
    );
  if (!match)
    return new Date(/^\d{4}-\d\d-\d\dT.*(?:Z|[+-]\d\d:\d\d)$/.test(text) ? text : Number.NaN);
  const [, year, month = '01', day = '01', hour = '00', minute = '00', second = '00'] = match;
  return new Date(
    `${year}-${month}-${day}T${hour}:${minute}:${second}${match[7] ?? '+00'}:${match[8] ?? '00'}`,
  );
}
