import type { Metadata, Warning } from '@weblode/extract-core';
import { nameOf, type Row, type Schema } from '@weblode/records';

export type Field = 'id' | 'url' | 'text' | 'html' | 'label' | 'title';

export const RECORDS: Schema<Field> = {
  headings: {
    id: ['id', 'docid', 'documentid'],
    url: ['url', 'uri'],
    text: ['text', 'content', 'contents', 'body', '本文'],
    html: ['html'],
    label: ['label', 'ラベル'],
    title: ['title', 'タイトル'],
  },
  required: [['text', 'html']],
  example: 'id,text,label',
};

export interface Content {
  readonly mime: 'text/html' | 'text/plain';
  readonly source: string;
}

/** An empty text is a document too; a missing one is not. */
export function contentOf({ fields: { html, text } }: Row<Field>): Content | null {
  if (typeof html === 'string' && html.trim() !== '') return { mime: 'text/html', source: html };
  const plain = text ?? html;
  const isText = typeof plain === 'string' || typeof plain === 'number';
  return isText ? { mime: 'text/plain', source: String(plain) } : null;
}

/** The other columns are kept, and so is the `metadata` object that an export writes. */
export function metadataOf({ fields, others }: Row<Field>): Metadata {
  const columns = others.flatMap(([heading, value]) => {
    const nested = heading === 'metadata' ? structureOf(value) : null;
    return nested && !Array.isArray(nested) ? Object.entries(nested) : [[heading, value] as const];
  });
  const entries = [...columns, ['url', fields.url], ['dc:title', nameOf(fields.title)]]
    .filter(([, value]) => (value ?? '') !== '')
    .map(([key, value]) => [key, Array.isArray(value) ? value.map(asText) : asText(value)]);
  return Object.fromEntries(entries);
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** What `export` writes about a document that its text alone cannot give back. */
export interface ExportedFacts {
  title?: string | null;
  author?: string | null;
  published?: string | null;
  mime: string;
  language: string | null;
  links: string[];
  charset: string | null;
  warnings: Warning[];
  condition?: 'gone';
}

export const EXPORTED_COLUMNS: readonly string[] =
  'author published mime language links charset warnings state storedAt hash'.split(' ');

/** Null unless the row has the columns of an export: in other tables they may mean anything. */
export function exportedFactsOf({ others }: Pick<Row<string>, 'others'>): ExportedFacts | null {
  const { author, published, mime, language, links, metadata, charset, warnings, state } =
    Object.fromEntries(others);
  if (typeof mime !== 'string' || !mime.includes('/') || !structureOf(metadata)) return null;
  const urls = structureOf(links);
  if (!Array.isArray(urls) || urls.some((url) => typeof url !== 'string')) return null;
  return {
    author: nameOf(author) ?? undefined,
    published: nameOf(published) ?? undefined,
    mime,
    language: typeof language === 'string' && language ? language : null,
    links: urls,
    charset: typeof charset === 'string' && charset ? charset : null,
    warnings: [structureOf(warnings)].flat().filter(isWarning),
    ...(state === 'gone' && { condition: state }),
  };
}

function isWarning(value: Partial<Warning> | null): value is Warning {
  return typeof value?.code === 'string' && typeof value.message === 'string';
}

/** An object or a list, which CSV holds as JSON. */
function structureOf(value: unknown): object | null {
  try {
    const parsed: unknown = typeof value === 'string' ? JSON.parse(value) : value;
    return typeof parsed === 'object' ? parsed : null;
  } catch {
    return null;
  }
}
