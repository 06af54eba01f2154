import { ADDRESSES, TEACHERS, VISITS } from '@weblode/records';
import type { Corpus, Where } from '../corpus.js';
import { requireMatch } from '../selection.js';
import { type List, readList, resolveIds } from './lists.js';
import type { CategorizeOptions } from './options.js';
import { checkLabels, findTeachers, type Labels } from './teachers.js';

export interface Job {
  readonly lists: Record<'teachers' | 'urls' | 'visits', List | null>;
  /** Empty with a saved model. */
  readonly teachers: Labels;
  readonly targets: Targets;
}

/** Reads every list, and settles the teachers, before the long fetch: a fault then costs no wait. */
export async function gather(corpus: Corpus, options: CategorizeOptions): Promise<Job> {
  const lists = {
    teachers: await readList(options.teachers, TEACHERS, options),
    urls: await readList(options.urls, ADDRESSES, options),
    visits: await readList(options.visits, VISITS, options),
  };
  if (lists.teachers) checkLabels(lists.teachers);
  await resolveIds(corpus, lists.teachers, options);
  const teachers =
    options.model === undefined ? await findTeachers(corpus, lists.teachers) : new Map();
  await resolveIds(corpus, lists.urls, options);
  await resolveIds(corpus, lists.visits, options);
  return { lists, teachers, targets: await findTargets(corpus, lists, teachers, options) };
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
  teachers: Labels,
  { where, not }: Where,
): Promise<Targets> {
  await requireMatch(corpus, { where, not });
  const rows = [...(urls?.rows ?? []), ...(visits?.rows ?? [])];
  const listed = urls || visits ? new Set(rows.flatMap(({ id }) => id ?? [])) : null;
  const found = new Set<string>();
  const labelled = new Map<string, string>();
  for await (const { id, label: stored } of corpus.store.documents.briefs({ where, not })) {
    if (listed && !listed.has(id)) continue;
    const label = teachers.get(id) ?? stored;
    if (label === null) found.add(id);
    else if (listed) labelled.set(id, label);
  }
  return { unlabelled: [...(listed ?? found)].filter((id) => found.has(id)), labelled };
}
