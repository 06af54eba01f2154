import { soundSimilarity } from '@weblode/sound-features';
import { searchFiles } from '@weblode/sound-links';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { storedFeatures } from './analysis/stored-features.js';
import { fileRowOf, linkedFiles, linksByFile, rowOf } from './list.js';
import { limitOf, type RankingOptions, type SoundHit } from './sound.js';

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

/**
 * Ranks the other analysed files by how like this one they sound. Scores are from 1 down to 0.
 *
 * @throws {CorpusError} `not-found` if the file has no features, saying why.
 */
export async function similarSounds(
  corpus: Corpus,
  address: string,
  options: RankingOptions = {},
): Promise<SoundHit[]> {
  const limit = limitOf(options);
  const url = (URL.parse(address)?.href ?? address).split('#', 1)[0];
  const files = await linksByFile(corpus, options);
  const features = await storedFeatures(corpus.store, [url, ...files.keys()]);
  const wanted = features.get(url);
  if (!wanted) throw new CorpusError('not-found', await explainNoFeatures(corpus, url));
  return [...files]
    .flatMap(([other, links]) => {
      const theirs = other === url ? undefined : features.get(other);
      return theirs ? { links, score: soundSimilarity(wanted, theirs) } : [];
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ links, score }) => ({ ...fileRowOf(links), score }));
}

async function explainNoFeatures(corpus: Corpus, url: string): Promise<string> {
  for await (const { file } of linkedFiles(corpus, {})) {
    if (file.url !== url) continue;
    return file.detail === null
      ? `${url} has not been analysed. Run \`weblode sounds analyze\`, with --scope any if it is on another host.`
      : `${url} has no features: ${file.detail}`;
  }
  return `No stored page links to ${url}. See \`weblode sounds list\` for the URLs.`;
}
