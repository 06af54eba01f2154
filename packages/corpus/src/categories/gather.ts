import { ADDRESSES, LABELLED_EXAMPLES, VISITS } from '@weblode/records';
import type { Corpus, Where } from '../corpus.js';
import { requireMatch } from '../selection.js';
import { checkLabels, findLabels, type Labels } from './labels.js';
import { type List, readList, resolveIds } from './lists.js';
import type { CategorizeOptions } from './options.js';

export interface Job {
  readonly lists: Record<'teachers' | 'urls' | 'visits', List | null>;
  /** Empty with a saved model. */
  readonly labels: Labels;
  readonly targets: Targets;
}

/** Reads every list, and settles the labelled examples, before the long fetch: a fault then costs no wait. */
export async function gather(corpus: Corpus, options: CategorizeOptions): Promise<Job> {
  const lists = {
    teachers: await readList(options.teachers, LABELLED_EXAMPLES, options),
    urls: await readList(options.urls, ADDRESSES, options),
    visits: await readList(options.visits, VISITS, options),
  };
  if (lists.teachers) checkLabels(lists.teachers);
  await resolveIds(corpus, lists.teachers, options);
  const labels = options.model === undefined ? await findLabels(corpus, lists.teachers) : new Map();
  await resolveIds(corpus, lists.urls, options);
  await resolveIds(corpus, lists.visits, options);
  return { lists, labels, targets: await findTargets(corpus, lists, labels, options) };
}

export interface Targets {
  /** The ids of the documents to categorise. */
  readonly unlabelled: string[];
  /** The listed documents that have a label, which is then their answer. */
  readonly labelled: Labels;
}

/** What the lists of URLs and visits name, or without either, all that has no label. */
async function findTargets(
  corpus: Corpus,
  { urls, visits }: Record<'urls' | 'visits', List | null>,
  labels: Labels,
  { where, not }: Where,
): Promise<Targets> {
  await requireMatch(corpus, { where, not });
  const rows = [...(urls?.rows ?? []), ...(visits?.rows ?? [])];
  const listed = urls || visits ? new Set(rows.flatMap(({ id }) => id ?? [])) : null;
  const found = new Set<string>();
  const labelled = new Map<string, string>();
  for await (const { id, label: stored } of corpus.store.documents.briefs({ where, not })) {
    if (listed && !listed.has(id)) continue;
    const label = labels.get(id) ?? stored;
    if (label === null) found.add(id);
    else if (listed) labelled.set(id, label);
  }
  return { unlabelled: [...(listed ?? found)].filter((id) => found.has(id)), labelled };
}
