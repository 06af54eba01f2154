import { ExtractError, type Warning } from '@weblode/extract-core';
import type { DocumentSummary } from '@weblode/store';
import type { WarcSource } from '@weblode/warc';
import type { Corpus } from '../corpus.js';
import { archivedPages } from '../ingest/archived-pages.js';
import { type StoreOptions, type StoreSummary, storeAll } from '../ingest/store-all.js';

const MOST_WARNINGS = 100;

/**
 * Stores the pages of one WARC file, and gives the first of them.
 *
 * @throws {ExtractError} `malformed` if none can be stored.
 */
export async function addArchive(
  corpus: Corpus,
  bytes: WarcSource,
  options: StoreOptions,
): Promise<{ pages: StoreSummary; document: DocumentSummary; warnings: Warning[] }> {
  const warnings: Warning[] = [];
  const onProblem: StoreOptions['onProblem'] = ({ outcome, message }) => {
    if (outcome === 'skipped' || warnings.length === MOST_WARNINGS) return;
    warnings.push({ code: 'malformed', message });
  };
  let first: string | undefined;
  const pages = await storeAll(
    corpus,
    (open) => archivedPages(bytes, open('')),
    { ...options, onProblem },
    (item, isStored) => {
      if (isStored) first ??= item.options.origin.id;
    },
  );
  const document = first === undefined ? null : await corpus.store.documents.get(first);
  if (document) return { pages, document, warnings };
  throw new ExtractError('malformed', warnings[0]?.message ?? 'The WARC file holds no page.');
}
