import type { Output } from '@weblode/extract-core';
import { readXml, type XmlAttributes } from '@weblode/extract-core/xml';
import { findXmp } from './find-xmp.js';

/** XMP properties, under their customary prefixes, and Tika's keys for them. */
const KEYS = new Map([
  ...[
    'title',
    'creator',
    'description',
    'subject',
    'rights',
    'publisher',
    'contributor',
    'identifier',
    'language',
  ].map((name): [string, string] => [`dc:${name}`, `dc:${name}`]),
  ['xmp:CreatorTool', 'xmp:CreatorTool'],
  ['xmp:CreateDate', 'dcterms:created'],
  ['xmp:ModifyDate', 'dcterms:modified'],
  ['pdf:Producer', 'pdf:producer'],
  ['pdfaid:part', 'pdfaid:part'],
  ['pdfaid:conformance', 'pdfaid:conformance'],
]);

/** Records the document's XMP (ISO 16684-1). As in Tika, it wins over the Info dictionary. */
export async function writeXmp(file: Buffer, output: Output): Promise<void> {
  const packet = findXmp(file);
  output.set('pdf:hasXMP', packet !== null);
  if (!packet) return;
  const written = new Set<string>();
  const write = (property: string, text = ''): void => {
    const key = KEYS.get(property);
    const value = property.endsWith('Date') ? parseDate(text.trim()) : text.trim();
    if (!key || !value) return;
    if (!written.has(key)) output.set(key, value);
    // A title's further values are translations.
    else if (key !== 'dc:title') output.add(key, value);
    written.add(key);
  };
  // The open elements that are not RDF's own. A property of the document has only the wrapper above it.
  const path: string[] = [];
  const isProperty = (name: string): boolean => !/^(?:rdf|x):/.test(name);
  let text = '';
  await readXml(packet, {
    start(name: string, attributes: XmlAttributes): void {
      if (isProperty(name)) path.push(name);
      if (path.length === 0)
        for (const [key, value] of Object.entries(attributes)) write(key, value);
      text = '';
    },
    text(piece: string): void {
      text += piece;
    },
    end(name: string): void {
      if (path.length === 1) write(path[0], text);
      if (isProperty(name)) path.pop();
      text = '';
    },
  });
}

/** A time without a zone is read as UTC, so that the answer is the same on every machine. */
function parseDate(text: string): Date | null {
  const date = new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
  return /^\d{4}/.test(text) && !Number.isNaN(date.getTime()) ? date : null;
}
