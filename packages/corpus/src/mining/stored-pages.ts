import {
  type IndexOptions,
  indexPages,
  type PageIndex,
  type PathMatch,
  type PathRow,
} from '@weblode/association-paths';
import type { Tree } from '@weblode/html-tree';
import type { DocumentSummary, StoredDocument } from '@weblode/store';

/** Stored documents, indexed. `documents[i]` is page `i` of the index. */
export interface StoredPages {
  index: PageIndex;
  documents: Pick<DocumentSummary, 'id' | 'label'>[];
  /** The languages whose stop words apply. */
  languages: string[];
}

export interface Example extends PathMatch {
  id: string;
}

/** A row whose example names its document. */
export type Located<Row> = Omit<Row, 'example'> & { example: Example | null };

/** English turns up on pages in any language, and Japanese function words clash with no other. */
const ALWAYS = ['en', 'ja'];
const LEAST_LANGUAGE_SHARE = 0.05;

export async function indexDocuments(
  source: AsyncIterable<StoredDocument<'tree'>>,
  total: number,
  options: IndexOptions,
): Promise<StoredPages> {
  const documents: StoredPages['documents'] = [];
  const counts = new Map<string, number>();
  async function* trees(): AsyncGenerator<Tree> {
    for await (const { id, label, language, tree } of source) {
      documents.push({ id, label });
      if (language) counts.set(language, (counts.get(language) ?? 0) + 1);
      yield tree;
    }
  }
  const index = await indexPages(trees(), {
    ...options,
    onProgress: (progress) => options.onProgress?.({ ...progress, total }),
  });
  const common = [...counts].filter(([, count]) => count >= LEAST_LANGUAGE_SHARE * total);
  const languages = new Set([...ALWAYS, ...common.map(([language]) => language)]);
  return { index, documents, languages: [...languages] };
}

export function locate<Row extends PathRow>(row: Row, { documents }: StoredPages): Located<Row> {
  if (!row.example) return { ...row, example: null };
  const { page, ...match } = row.example;
  return { ...row, example: { id: documents[page].id, ...match } };
}
