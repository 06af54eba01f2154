import type { Document, DocumentInfo } from './document.js';
import type { Part } from './parts/part.js';

/** How much of a streamed document is kept to tell its language. */
export const LANGUAGE_SAMPLE_LENGTH = 32 * 1024;

let detection: Promise<typeof import('@weblode/text/language')> | undefined;

async function languageOf(text: string, { metadata }: DocumentInfo): Promise<string | null> {
  if (!text) return null;
  detection ??= import('@weblode/text/language');
  const [declared] = [metadata['Content-Language'] ?? metadata['dc:language']].flat();
  return (await detection).detectLanguage(text, { declared });
}

/** Copies a document with `language` filled in, for it and all that it embeds. */
export async function withLanguages(document: Document): Promise<Document> {
  const embedded: Document[] = [];
  for (const child of document.embedded) embedded.push(await withLanguages(child));
  return { ...document, language: await languageOf(document.text, document), embedded };
}

/** Fills in `language` if the part ends a document. */
export async function withPartLanguage(part: Part): Promise<Part> {
  if (part.kind !== 'end') return part;
  const language = await languageOf(part.opening, part.document);
  return { ...part, document: { ...part.document, language } };
}
