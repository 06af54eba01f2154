import { splitName } from '@weblode/sound-links';
import { nameOfUrl } from '@weblode/sound-links/internal';
import { ENGLISH_STOP_WORDS } from '@weblode/text';
import { Bm25Index } from '@weblode/tfidf';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { limitOf, type RankingOptions } from './filters.js';
import { type LinkedFile, linksByFile, rowOf } from './list.js';
import type { SoundHit } from './sound.js';

const RUN = /[\p{L}\p{M}\p{N}]+/gu;
const PLAIN_WORD = /^[A-Za-z][a-z]*$/;
const LATIN_ACCENTS = /(?<=\p{sc=Latin})\p{M}+/gu;

/**
 * Ranks files by BM25 over their name, their tags, and the anchors and surroundings of all their
 * links. Files that hold more of the query's words come first. Case and accents do not matter.
 *
 * @throws {CorpusError} `invalid-option` if there is no word to look for.
 */
export async function searchSounds(
  corpus: Corpus,
  query: string,
  options: RankingOptions = {},
): Promise<SoundHit[]> {
  const limit = limitOf(options);
  const wanted = queryTermsOf(query);
  const files = [...(await linksByFile(corpus, options)).values()];
  const index = new Bm25Index();
  const matched = files.map((links) => {
    const terms = fileTermsOf(links);
    // Other terms matter only for the length, so they need no postings of their own.
    index.add(terms.map((term) => (wanted.includes(term) ? term : '')));
    return countHeld(wanted, terms);
  });
  return index
    .search(wanted, { limit: files.length })
    .map(({ document, score }) => ({
      links: files[document],
      // The whole part counts the words that matched, and the fraction rises with BM25.
      score: matched[document] + score / (1 + score),
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ links, score }) => ({ ...rowOf(bestOf(links, wanted)), score, links: links.length }));
}

/** Terms that describe the file itself count twice; the words nearby may be about its neighbours. */
function fileTermsOf(links: readonly LinkedFile[]): string[] {
  const { url, tags } = links[0].file;
  const own = [
    nameOfUrl(url),
    ...Object.values(tags),
    ...new Set(links.map(({ link }) => link.anchor)),
  ].flatMap(termsOf);
  const nearby = new Set(links.flatMap(({ link }) => [link.before, link.after]));
  return [...own, ...own, ...[...nearby].flatMap(termsOf)];
}

function queryTermsOf(query: string): string[] {
  const terms = [...new Set(termsOf(query))];
  if (terms.length === 0)
    throw new CorpusError('invalid-option', 'The query has no word to look for.');
  const telling = terms.filter((term) => !ENGLISH_STOP_WORDS.has(term));
  return telling.length > 0 ? telling : terms;
}

/** Words in pieces, in pairs of pieces and whole: `mccartney` finds PaulMcCartney, and `op 9` Op9. */
function termsOf(text: string): string[] {
  const runs = text.normalize('NFD').replace(LATIN_ACCENTS, '').match(RUN) ?? [];
  const terms: string[] = [];
  for (const run of runs) {
    if (PLAIN_WORD.test(run)) terms.push(run.toLowerCase());
    else for (const term of piecesAndJoins(run)) terms.push(term);
  }
  return terms;
}

function piecesAndJoins(run: string): string[] {
  const pieces = splitName(run);
  const pairs = pieces.slice(1).map((piece, i) => pieces[i] + piece);
  return [...pieces, ...pairs, ...(pieces.length > 2 ? [pieces.join('')] : [])];
}

function countHeld(wanted: readonly string[], terms: readonly string[]): number {
  return wanted.filter((term) => terms.includes(term)).length;
}

/** The link whose own words show best why the file matched. */
function bestOf(links: readonly LinkedFile[], wanted: readonly string[]): LinkedFile {
  const merits = links.map(
    ({ link: { anchor, before, after } }) =>
      countHeld(wanted, termsOf(`${anchor} ${before} ${after}`)) + (anchor === '' ? 0 : 0.5),
  );
  return links[merits.indexOf(merits.reduce((a, b) => Math.max(a, b)))];
}
