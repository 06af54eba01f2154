import type { DocumentInfo, Format, Part } from '@weblode/extract-core';
import type { Corpus } from '../corpus.js';

export interface RenderOptions {
  /** Default `text`. */
  to?: Format;
  /** Keeps only the main content of each web page, less its site's template. */
  main?: boolean;
}

/** A file inside a document, as in a row of `extract`. */
export interface EmbeddedRow extends DocumentInfo, Rendered {
  source: string;
  error: null;
}

export interface Rendered {
  /** Its own, without that of the files inside it. */
  text: string;
  embedded: EmbeddedRow[];
}

/** What `extract` prints for the document's file, piece by piece. */
export async function* renderDocument(
  corpus: Corpus,
  id: string,
  options: RenderOptions = {},
): AsyncGenerator<string> {
  const { createJoiner } = await import('@weblode/extract-core');
  const join = createJoiner(options.to ?? 'text');
  for await (const part of readParts(corpus, id, options)) yield join(part);
  yield '\n';
}

/** The `text` and `embedded` of the row that `extract` gives, if any rendering is asked for. */
export async function renderRow(
  corpus: Corpus,
  id: string,
  options: RenderOptions,
): Promise<Partial<Rendered>> {
  if (!isRendered(options)) return {};
  const { to = 'text' } = options;
  const { createJoiner } = await import('@weblode/extract-core');
  const open: (Rendered & { join(part: Part): string })[] = [];
  for await (const part of readParts(corpus, id, options)) {
    if (part.kind === 'start') open.push({ text: '', embedded: [], join: createJoiner(to) });
    const row = open[open.length - 1];
    row.text += row.join(part);
    if (part.kind !== 'end') continue;
    const { text, embedded } = row;
    if (open.length === 1) return { text, embedded };
    open.pop();
    const source = String(part.document.metadata.resourceName);
    open[open.length - 1].embedded.push({ source, ...part.document, text, embedded, error: null });
  }
  return {};
}

async function* readParts(
  { store }: Corpus,
  id: string,
  { to, main }: RenderOptions,
): AsyncGenerator<Part> {
  const { formatEvents } = await import('@weblode/extract-core');
  const template = main ? await store.documents.templateOf(id) : [];
  yield* formatEvents(store.documents.events(id), { to, main, template });
}

export function isRendered({ to, main }: RenderOptions): boolean {
  return to !== undefined || main === true;
}

const OPENING_LENGTH = 70;

/** A document's title, or else its first words. It reads no more than it needs. */
export async function openingOf(corpus: Corpus, id: string): Promise<string> {
  const title = (await corpus.store.documents.get(id))?.title?.trim();
  if (title) return title;
  let text = '';
  for await (const piece of renderDocument(corpus, id)) {
    text = (text + piece).replace(/\s+/g, ' ').trimStart();
    if (text.length > OPENING_LENGTH + 1) {
      return `${text.slice(0, OPENING_LENGTH + 1).replace(/ \S{0,20}$|\p{Cs}$/u, '')}…`;
    }
  }
  return text.trimEnd();
}
