import { join } from 'node:path';
import { serveFolder } from '@weblode/test-support/server';
import { alternate, assertSameWork, ratio, type Score } from '../compare.js';
import { debianFiles } from '../peers.js';
import { crawlWithWeblode } from './crawl/weblode.js';

/** Nearly all of its pages have scripts for their menus, and one has a part that a script fills. */
const MANUAL = ['sqlite3-doc', 'usr/share/doc/sqlite3'];

/** What `--render auto` costs on a site that has no need of it. */
export async function run(): Promise<Score[]> {
  const site = await serveFolder(join(debianFiles(MANUAL[0]), MANUAL[1]));
  const seed = `${site.origin}/index.html`;
  const rounds = await alternate(
    () => crawlWithWeblode([seed, '--render', 'auto']),
    () => crawlWithWeblode([seed]),
  ).finally(site.close);
  for (const { ours, peer } of rounds) assertSameWork('Pages', ours.pages, peer.pages, 0.01);
  return [ratio('CPU, over a plain crawl', rounds, (it) => it.cpuSeconds, { atMost: 1.3 })];
}
