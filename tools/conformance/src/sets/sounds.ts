import { join } from 'node:path';
import { openCorpus } from '@weblode/corpus';
import { crawlInto } from '@weblode/corpus/crawl';
import { listSounds } from '@weblode/corpus/sounds';
import type { Score } from '../score.js';
import { readSites, type Site, serveSite } from './sounds/sites.js';

export async function score(): Promise<Score[]> {
  const scores: Score[] = [];
  for (const site of readSites()) scores.push(await scoreSite(site));
  return scores;
}

async function scoreSite(site: Site): Promise<Score> {
  await using served = await serveSite(site);
  await using corpus = await openCorpus(join(served.scratch, 'weblode.db'), { create: true });
  await crawlInto(corpus, [served.seed], { fetcher: served.fetcher, perHost: 4 });
  const missing = new Set(served.sounds);
  for await (const { url } of listSounds(corpus)) missing.delete(served.soundKeyOf(url));
  return {
    name: `${site.site}: sound URLs listed`,
    value: served.sounds.size - missing.size,
    atLeast: site.distinctSoundUrls,
    details: [...missing],
  };
}
