import { crawl } from '@weblode/crawler';
import { Focus } from '@weblode/sound-links';
import type { Score } from '../score.js';
import {
  type Reference,
  readSites,
  type ServedSite,
  type Site,
  serveSite,
} from './sounds/sites.js';

const WORST_RATIO = 1.2;
const MEAN_RATIO = 0.7;

interface Fetches {
  to50: number;
  to90: number;
}

export async function score(): Promise<Score[]> {
  const scores: Score[] = [];
  const averaged: number[] = [];
  for (const site of readSites()) {
    const whole = await scoreSite(site, false);
    const hidden = site.htmlOnly && (await scoreSite(site, true));
    scores.push(whole, ...(hidden ? [hidden] : []));
    if (hidden || site.site === 'csound-manual') averaged.push((hidden ?? whole).value);
  }
  const mean = averaged.reduce((product, ratio) => product * ratio) ** (1 / averaged.length);
  const name = 'geometric mean: csound-manual and the podcasts without feeds';
  return [...scores, { name, value: mean, atMost: MEAN_RATIO }];
}

async function scoreSite(site: Site, hideFeeds: boolean): Promise<Score> {
  await using served = await serveSite(site, { hideFeeds });
  const reference = (hideFeeds && site.htmlOnly) || site;
  const plain = await countFetches(served, reference);
  const focused = await countFetches(served, reference, new Focus('sound'));
  return {
    name: `${site.site}${hideFeeds ? ', feed hidden' : ''}: focused / breadth-first at 90%`,
    // Against the better of our own breadth-first crawl and the data's, which follows fewer links.
    value: focused.to90 / Math.min(plain.to90, reference.bfsFetchesTo90),
    atMost: WORST_RATIO,
    details: [
      `fetches to 50% and 90%: focused ${focused.to50}, ${focused.to90}; breadth-first ${plain.to50}, ${plain.to90}; ` +
        `the data's breadth-first ${reference.bfsFetchesTo50}, ${reference.bfsFetchesTo90}`,
    ],
  };
}

/** As the data counts: a file once however its URL is spelt, and missing pages not at all. */
async function countFetches(
  served: ServedSite,
  { distinctSoundUrls }: Reference,
  priority?: Focus,
): Promise<Fetches> {
  const { seed, fetcher, sounds, soundKeyOf } = served;
  const files = new Set<string>();
  const found = new Set<string>();
  let to50 = Number.POSITIVE_INFINITY;
  for await (const { url, status, links } of crawl(seed, { fetcher, priority, concurrency: 1 })) {
    if (status !== 200) continue;
    files.add(
      new URL(url).pathname.replace(/\/+/g, '/').replace(/(?:\/|\/index\.html|\.html)$/, ''),
    );
    for (const key of links.map((link) => soundKeyOf(link.url)))
      if (sounds.has(key)) found.add(key);
    if (found.size >= 0.5 * distinctSoundUrls) to50 = Math.min(to50, files.size);
    if (found.size >= 0.9 * distinctSoundUrls) return { to50, to90: files.size };
  }
  return { to50, to90: Number.POSITIVE_INFINITY };
}
