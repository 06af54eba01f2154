import type { DocumentInfo, Metadata, Warning } from '@weblode/extractors';

export const ROOT_PARSER = 'weblode';
const CONTENT = 'X-TIKA:content';

/** tika-client converts these, and raises on anything but one integer or one date. */
const INTEGERS = ['Content-Length', 'xmpTPg:NPages', 'meta:character-count', 'cp:revision'];
const DATES = ['dcterms:created', 'dcterms:modified'];

/** Clients look for these names in an exception's text. */
const EXCEPTIONS = new Map([
  ['encrypted', 'EncryptedDocumentException'],
  ['unsupported-type', 'UnsupportedFormatException'],
]);
const FAILURES = new Set(['encrypted', 'malformed', 'truncated']);

/** A metadata object, with its content kept in pieces so that no huge string is ever made. */
export interface Entry {
  metadata: Metadata;
  content: string[];
}

const NAMESPACES = new Map([
  ['dc', 'http://purl.org/dc/elements/1.1/'],
  ['dcterms', 'http://purl.org/dc/terms/'],
  ['cp', 'http://schemas.openxmlformats.org/package/2006/metadata/core-properties'],
  ['exif', 'http://ns.adobe.com/exif/1.0/'],
  ['geo', 'http://www.w3.org/2003/01/geo/wgs84_pos#'],
  ['meta', 'urn:oasis:names:tc:opendocument:xmlns:meta:1.0'],
  ['pdf', 'http://ns.adobe.com/pdf/1.3/'],
  ['tiff', 'http://ns.adobe.com/tiff/1.0/'],
  ['xmp', 'http://ns.adobe.com/xap/1.0/'],
  ['xmpDM', 'http://ns.adobe.com/xmp/1.0/DynamicMedia/'],
  ['xmpMM', 'http://ns.adobe.com/xap/1.0/mm/'],
  ['xmpTPg', 'http://ns.adobe.com/xap/1.0/t/pg/'],
]);

/** Where a spreadsheet would start to run a cell. A signed number, such as a latitude, is safe. */
const FORMULA = /^(?=\s*[=+\-@＝＋－＠]|[\t\r])(?![+-]\d+(?:\.\d+)?$)/;

/** A document's metadata, in the shape that Tika's clients count on. */
export function tikaMetadata({ metadata: found, warnings }: DocumentInfo): Metadata {
  const { [CONTENT]: _, ...metadata } = found;
  for (const key of [...INTEGERS, ...DATES]) {
    if (Array.isArray(metadata[key])) metadata[key] = metadata[key][0];
  }
  for (const key of INTEGERS) if (!/^\d+$/.test(String(metadata[key]))) delete metadata[key];
  metadata['X-TIKA:Parsed-By'] = [ROOT_PARSER, metadata['X-TIKA:Parsed-By'] ?? 'empty'].flat();

  const isEmbedded = 'X-TIKA:embedded_resource_path' in metadata;
  const failure = isEmbedded ? warnings.findLast(({ code }) => FAILURES.has(code)) : undefined;
  const others = warnings.filter((warning) => warning !== failure).map(({ message }) => message);
  if (failure) metadata['X-TIKA:EXCEPTION:embedded_exception'] = exceptionOf(failure);
  if (others.length > 0) metadata['X-TIKA:EXCEPTION:warn'] = others.length > 1 ? others : others[0];
  return metadata;
}

export function exceptionOf({ code, message }: Warning): string {
  const name = EXCEPTIONS.get(code) ?? 'TikaException';
  return `org.apache.tika.exception.${name}: ${message} (${code})`;
}

export function* entryToJson({ metadata, content }: Entry): Generator<string> {
  const json = JSON.stringify(metadata);
  if (content.length === 0) return yield json;
  yield `${json.slice(0, -1)},"${CONTENT}":"`;
  for (const piece of content) yield JSON.stringify(piece).slice(1, -1);
  yield '"}';
}

export function* entriesToJson(entries: readonly Entry[]): Generator<string> {
  for (const [i, entry] of entries.entries()) {
    yield i === 0 ? '[' : ',';
    yield* entryToJson(entry);
  }
  yield ']';
}

/** A row for each key: the key, then its values. */
export function toCsv(metadata: Metadata): string {
  const quote = (cell: string): string => `"${cell.replace(FORMULA, "'").replaceAll('"', '""')}"`;
  return Object.entries(metadata)
    .map((row) => `${row.flat().map(quote).join(',')}\n`)
    .join('');
}

/** XMP has a place only for the keys that lie in a namespace. */
export function toXmp(metadata: Metadata): string {
  const all = { 'dc:format': metadata['Content-Type'] ?? [], ...metadata };
  const properties = Object.entries(all).flatMap(([key, values]) => {
    const prefix = /^(\w+):[a-z_][\w.-]*$/i.exec(key)?.[1] ?? '';
    const namespace = NAMESPACES.get(prefix);
    if (!namespace || values.length === 0) return [];
    return `      <${key} xmlns:${prefix}="${namespace}">${toRdfValue(values)}</${key}>\n`;
  });
  return `<x:xmpmeta xmlns:x="adobe:ns:meta/">
  <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
    <rdf:Description rdf:about="">
${properties.join('')}    </rdf:Description>
  </rdf:RDF>
</x:xmpmeta>
`;
}

export function escapeXml(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: XML cannot hold them, even escaped
  const legal = text.replace(/[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g, ' ');
  return legal.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function toRdfValue(values: string | string[]): string {
  if (typeof values === 'string') return escapeXml(values);
  return `<rdf:Bag>${values.map((value) => `<rdf:li>${escapeXml(value)}</rdf:li>`).join('')}</rdf:Bag>`;
}
