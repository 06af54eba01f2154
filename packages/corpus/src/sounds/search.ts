import { searchFiles } from '@weblode/sound-links';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { limitOf, type RankingOptions } from './filters.js';
import { linksByFile, rowOf } from './list.js';
import type { SoundHit } from './sound.js';

/**
 * Ranks files by their name, their tags, and the anchors and surroundings of all their links.
 *
 * @throws {CorpusError} `invalid-option` if there is no word to look for.
 */
export async function searchSounds(
  corpus: Corpus,
  query: string,
  options: RankingOptions = {},
): Promise<SoundHit[]> {
  const limit = limitOf(options);
  if (!/[\p{L}\p{N}]/u.test(query))
    throw new CorpusError('invalid-option', 'The query has no word to look for.');
  const linked = [...(await linksByFile(corpus, options)).values()];
  const files = linked.map((each) => ({ ...each[0].file, links: each.map(({ link }) => link) }));
  return searchFiles(files, query, { limit }).map(({ file, link, score }) => ({
    ...rowOf(linked[file][link]),
    score,
    links: linked[file].length,
  }));
}
