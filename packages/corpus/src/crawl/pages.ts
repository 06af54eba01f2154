import { fileNameOf, type Reader } from '@weblode/crawler';
import type { Store } from '@weblode/store';
import type { Completed } from '@weblode/store/frontier';
import type { Corpus } from '../corpus.js';
import { pack, type ReadingOptions } from '../ingest/pack.js';
import { commit, type Prepared } from '../ingest/prepare.js';
import { isWithdrawn } from './outcomes.js';

export function pageReader(
  corpus: Corpus,
  label: string | undefined,
  reading: ReadingOptions,
): Reader<Prepared> {
  return async ({ url, headers, body }, { context, signal }) => {
    const [type] = [headers['content-type']].flat();
    const name = fileNameOf(headers) ?? url;
    const options = { name, type, context, origin: { id: url, label, baseUrl: url } };
    const page = await pack(
      corpus,
      { task: 'packPage', input: body, options },
      { ...reading, signal },
    );
    return { ...page, content: { ...page.content, text: page.text } };
  };
}

/** Stores new and changed pages, and marks those that their site no longer offers. */
export async function commitPages(
  store: Store,
  completed: readonly Completed<Prepared>[],
): Promise<Prepared[]> {
  const pages = completed.flatMap(({ completion }) => completion.content ?? []);
  const withdrawn = completed
    .filter(({ lease, completion }) => isWithdrawn({ ...completion, wasStored: lease.wasStored }))
    .map(({ lease }) => ({ id: lease.request.url, condition: 'gone' as const }));
  if (pages.length > 0) await commit(store, pages);
  if (withdrawn.length > 0) await store.documents.annotate(withdrawn);
  return pages;
}
