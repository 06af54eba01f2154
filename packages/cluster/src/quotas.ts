import type { Task } from './queue/tasks.js';

/** A host may be the only one known so far, and should leave pages for those it leads to. */
const LARGEST_SHARE = 0.5;

/**
 * Divides the pages that a run may still store among jobs, as if all `hosts` were asking.
 * Tasks that get none are left out.
 */
export function shareOut(pages: number, tasks: readonly Task[], hosts: number): Task[] {
  const share = Math.ceil(Math.min(pages / hosts, pages * LARGEST_SHARE));
  if (share <= 0) return [];
  return tasks
    .map((task, index) => ({ ...task, quota: Math.min(share, pages - index * share) }))
    .filter(({ quota }) => quota > 0);
}
