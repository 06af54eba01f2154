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

export interface PageChoice {
  /** Reads menus and footers too, and not only the main content. `raw` implies it. */
  wholePage?: boolean;
  readonly raw?: boolean;
}

type TreePart = 'tree' | 'mainTree';

export function treePartOf({ wholePage, raw }: PageChoice): TreePart {
  return wholePage || raw ? 'tree' : 'mainTree';
}

/** English turns up on pages in any language, and Japanese function words clash with no other. */
const ALWAYS = ['en', 'ja'];
const LEAST_LANGUAGE_SHARE = 0.05;

export async function indexDocuments(
  source: AsyncIterable<StoredDocument<TreePart>>,
  total: number,
  options: IndexOptions & PageChoice,
): Promise<StoredPages> {
  const documents: StoredPages['documents'] = [];
  const counts = new Map<string, number>();
  async function* trees(): AsyncGenerator<Tree> {
    for await (const document of source) {
      const { id, label, language } = document;
      documents.push({ id, label });
      if (language) counts.set(language, (counts.get(language) ?? 0) + 1);
      yield document[treePartOf(options)];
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
