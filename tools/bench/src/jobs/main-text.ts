import { fileURLToPath } from 'node:url';
import { dataPath } from '../../../conformance/src/data.js';
import { overlapOf, summarize } from '../../../conformance/src/sets/articles/overlap.js';
import { readArticles } from '../../../conformance/src/sets/articles/pages.js';
import { alternate, assertSameWork, ratio, type Score } from '../compare.js';
import { npmPeer } from '../peers.js';
import { measure } from '../process.js';

interface Result {
  msPerPage: number;
  f1: number;
}

export async function run(): Promise<Score[]> {
  const peerFolder = npmPeer('readability', ['@mozilla/readability@0.6.0', 'linkedom@0.18.15']);
  const rounds = await alternate(
    () => extractWith('weblode.mjs'),
    () => extractWith('readability.mjs', peerFolder),
  );
  for (const { ours, peer } of rounds) assertSameWork('F1', ours.f1, peer.f1, 0.05);
  const name = 'main text, CPU ms a page against Readability on linkedom';
  return [ratio(name, rounds, ({ msPerPage }) => msPerPage, { atMost: 0.25 })];
}

async function extractWith(program: string, ...args: string[]): Promise<Result> {
  const path = fileURLToPath(new URL(`main-text/${program}`, import.meta.url));
  const { stdout } = await measure(process.execPath, [path, dataPath('articles/pages'), ...args]);
  const { msPerPage, textsById } = JSON.parse(stdout);
  const { f1 } = summarize(readArticles().map(({ id, body }) => overlapOf(textsById[id], body)));
  return { msPerPage, f1 };
}
