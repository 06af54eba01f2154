import type { Row } from '@weblode/records';

/** What `export` writes about a document that its text alone cannot give back. */
export interface ExportedFacts {
  mime: string;
  language: string | null;
  links: string[];
}

export const EXPORTED_COLUMNS: readonly string[] = ['mime', 'language', 'links'];

/** Null unless the row has the columns of an export: in other tables they may mean anything. */
export function exportedFactsOf({ others }: Pick<Row<string>, 'others'>): ExportedFacts | null {
  const { mime, language, links, metadata } = Object.fromEntries(others);
  if (typeof mime !== 'string' || !mime.includes('/') || !structureOf(metadata)) return null;
  const urls = structureOf(links);
  if (!Array.isArray(urls) || urls.some((url) => typeof url !== 'string')) return null;
  return {
    mime,
    language: typeof language === 'string' && language ? language : null,
    links: urls,
  };
}

/** An object or a list, which CSV holds as JSON. */
export function structureOf(value: unknown): object | null {
  try {
    const parsed: unknown = typeof value === 'string' ? JSON.parse(value) : value;
    return typeof parsed === 'object' ? parsed : null;
  } catch {
    return null;
  }
}
