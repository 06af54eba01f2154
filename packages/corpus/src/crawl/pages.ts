import { type CrawlResult, fileNameOf, type Reader, type Reading } from '@weblode/crawler';
import type { ExtractorPool } from '@weblode/extractors';
import { isEmptyShell } from '@weblode/render';
import type { Store } from '@weblode/store';
import type { Completed } from '@weblode/store/frontier';
import type { PackedDocument } from '@weblode/store/pack';
import { isBrief, pack, type ReadingOptions } from '../ingest/pack.js';
import { isWithdrawn } from './outcomes.js';
import type { CrawlPlan } from './plan.js';

export interface CrawledPage {
  readonly document: PackedDocument;
  /** For a priority to judge. */
  readonly text: string;
}

export function pageReader(
  pool: ExtractorPool,
  label?: string,
  reading: ReadingOptions = {},
): Reader<CrawledPage> {
  return async ({ url, headers, body }, { context, signal }) => {
    const [type] = [headers['content-type']].flat();
    const name = fileNameOf(headers) ?? url;
    const options = { name, type, context, origin: { id: url, label, baseUrl: url } };
    const arrival = { task: 'packPage', input: body, options, brief: isBrief(type) } as const;
    const packing = pack<Reading<PackedDocument>>(pool, arrival, { ...reading, signal });
    const page = (await packing.next()).value as Reading<PackedDocument>;
    return { ...page, content: { document: page.content, text: page.text } };
  };
}

/** Stores new and changed pages, and marks those that their site no longer offers. */
export async function commitPages(
  store: Store,
  completed: readonly Completed<CrawledPage>[],
): Promise<CrawledPage[]> {
  const pages = completed.flatMap(({ completion }) => completion.content ?? []);
  const withdrawn = completed
    .filter(({ lease, completion }) => isWithdrawn({ ...completion, wasStored: lease.wasStored }))
    .map(({ lease }) => ({ id: lease.request.url, condition: 'gone' as const }));
  if (pages.length > 0) await store.documents.put(pages.map(({ document }) => document));
  if (withdrawn.length > 0) await store.documents.annotate(withdrawn);
  return pages;
}

/** A page with more text than this, menus included, is not worth a second look. */
const LONGEST_SHELL = 2000;

export function isUnrenderedShell(
  { settings }: Pick<CrawlPlan, 'settings'>,
  { content, response }: CrawlResult<CrawledPage>,
): boolean {
  if (settings.render || !content || !response) return false;
  return content.text.length < LONGEST_SHELL && isEmptyShell(response);
}

export function adviceOnShells(count: number): string {
  const pages = count === 1 ? '1 page is an empty shell' : `${count} pages are empty shells`;
  return `${pages} for scripts to fill, and no script was run. Add --render auto to run them.`;
}
