import type { CrawlResult } from '@weblode/crawler';
import { isEmptyShell } from '@weblode/render';
import type { CrawledPage } from './pages.js';
import type { CrawlPlan } from './plan.js';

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
