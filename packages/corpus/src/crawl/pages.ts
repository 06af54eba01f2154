import { fileNameOf, type Reader } from '@weblode/crawler';
import { findLinks } from '@weblode/html-tree';
import type { Store } from '@weblode/store';
import type { Completed } from '@weblode/store/frontier';
import type { Corpus } from '../corpus.js';
import { commit, type Prepared, prepare } from '../ingest/prepare.js';

/** Parses a response once, for both the crawler and the store. */
export function pageReader(corpus: Corpus, label: string | undefined): Reader<Prepared> {
  return async ({ url, headers, body }, { context, signal }) => {
    const extractor = await corpus.extractor();
    const [type] = [headers['content-type']].flat();
    const name = fileNameOf(headers) ?? url;
    const document = await extractor.extract(body, { name, type, signal });
    const { tree, text, embedded } = document;
    const links = findLinks(tree, { baseUrl: url, context });
    const origin = {
      id: url,
      label,
      baseUrl: url,
      links: embedded.length === 0 ? links : undefined,
    };
    return { content: { ...prepare(document, origin), text }, links, text, tree };
  };
}

/** Stores new and changed pages, and marks those that their site no longer offers. */
export async function commitPages(
  store: Store,
  completed: readonly Completed<Prepared>[],
): Promise<Prepared[]> {
  const pages = completed.flatMap(({ completion }) => completion.content ?? []);
  const withdrawn = completed
    .filter(isWithdrawn)
    .map(({ lease }) => ({ id: lease.request.url, condition: 'gone' as const }));
  if (pages.length > 0) await commit(store, pages);
  if (withdrawn.length > 0) await store.documents.annotate(withdrawn);
  return pages;
}

function isWithdrawn({ lease, completion: { outcome, reason } }: Completed<Prepared>): boolean {
  const isClosed = reason === 'robots' || reason === 'noindex';
  return lease.wasStored && (outcome === 'gone' || outcome === 'redirected' || isClosed);
}
