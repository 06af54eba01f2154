import type { DocumentInfo, ExtractError, Metadata, Warning } from '@weblode/extractors';

export const ROOT_PARSER = 'weblode';
export const CONTENT = 'X-TIKA:content';

/** tika-client converts these, and raises on anything but one integer or one date. */
const INTEGERS = ['Content-Length', 'xmpTPg:NPages', 'meta:character-count', 'cp:revision'];
const DATES = ['dcterms:created', 'dcterms:modified'];

/** Clients look for these names in an exception's text. */
const EXCEPTIONS = new Map([
  ['encrypted', 'EncryptedDocumentException'],
  ['unsupported-type', 'UnsupportedFormatException'],
]);
const FAILURES = new Set(['encrypted', 'malformed', 'truncated']);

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

/** All that is known of a file whose parser failed before it wrote anything. */
export function infoOfUnread(error: ExtractError, name: string | undefined): DocumentInfo {
  const mime = error.mime ?? 'application/octet-stream';
  const metadata = { 'Content-Type': mime, ...(name && { resourceName: name }) };
  const byline = { title: null, author: null, published: null };
  return { mime, charset: null, language: null, ...byline, metadata, warnings: [] };
}

export function exceptionOf({ code, message }: Warning): string {
  const name = EXCEPTIONS.get(code) ?? 'TikaException';
  return `org.apache.tika.exception.${name}: ${message} (${code})`;
}
