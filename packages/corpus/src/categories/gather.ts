import { ADDRESSES, TEACHERS, VISITS } from '@weblode/records';
import type { Corpus } from '../corpus.js';
import { type List, readList, resolveIds } from './lists.js';
import type { CategorizeOptions } from './options.js';
import { findTargets, type Targets } from './targets.js';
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
