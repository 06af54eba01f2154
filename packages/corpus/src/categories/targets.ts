import type { Corpus } from '../corpus.js';
import { requireMatch, type Where } from '../selection.js';
import type { List } from './lists.js';
import type { Labels } from './teachers.js';

export interface Targets {
  /** The ids of the documents to categorise. */
  readonly unlabelled: string[];
  /** The listed documents that have a label, which is then their answer. */
  readonly labelled: Labels;
}

/** What the lists of URLs and visits name, or without either, all that has no label. */
export async function findTargets(
  corpus: Corpus,
  { urls, visits }: Record<'urls' | 'visits', List | null>,
  teachers: Labels,
  { where, not }: Where,
): Promise<Targets> {
  await requireMatch(corpus, { where, not });
  const rows = [...(urls?.rows ?? []), ...(visits?.rows ?? [])];
  const listed = urls || visits ? new Set(rows.flatMap(({ id }) => id ?? [])) : null;
  const found = new Set<string>();
  const labelled = new Map<string, string>();
  for await (const { id, label: stored } of corpus.store.documents.read({ where, not })) {
    if (listed && !listed.has(id)) continue;
    const label = teachers.get(id) ?? stored;
    if (label === null) found.add(id);
    else if (listed) labelled.set(id, label);
  }
  return { unlabelled: [...(listed ?? found)].filter((id) => found.has(id)), labelled };
}
