import { plainText } from '@weblode/passages';
import type { Database } from '../database.js';
import { type DocumentPassage, readPassages } from '../documents/passages.js';
import { saturate } from './bm25.js';
import { type Highlight, type Matcher, type Scan, Strength } from './matcher.js';
import type { QueryWord } from './query.js';
import { type Ranked, type Ranking, withRanking } from './rank.js';
import { refinement, weightsOf } from './refine.js';
import { Tier } from './scorer.js';
import type { Results, SearchOptions } from './search.js';

export interface PassageSearchOptions extends SearchOptions {
  /** The most characters of a passage. Default 2,000. */
  size?: number;
}

export interface PassageHit extends DocumentPassage {
  title: string | null;
  /** Higher is better. Comparable only within one search. */
  score: number;
  /** Where the query matches in `text`. */
  highlights: Highlight[];
}

interface Candidate {
  readonly passage: DocumentPassage;
  readonly document: Ranked;
  readonly scan: Scan;
  /** For each of the query's words, with one more if it is in the headings. */
  readonly counts: number[];
  score: number;
}

/** The passages of so many documents compete. Those of the next so many follow them. */
const DOCUMENTS_AT_ONCE = 10;
const PIECES_OF_A_DOCUMENT = 4;
/** The share of its document's score that a passage gets. */
const CONTEXT = 0.3;
/** Each of a document's first few passages counts for less than the last, so that others are seen. */
const REPEAT = { discount: 0.9, most: 3 };
/** What a passage loses if it is all links. Contents and indexes name an answer, but do not give it. */
const LINKS_DISCOUNT = 0.5;
const LINK = /\[((?:[^\\[\]]|\\.)*)\]\([^\s)]*\)/g;
/** A passage has about one word for so many characters of its greatest size. */
const SIZE_FOR_A_WORD = 16;

/** Its `total` counts one passage for each document that has not been cut. */
export function searchPassages(
  db: Database,
  text: string,
  { limit = 10, offset = 0, size = 2000, ...filter }: PassageSearchOptions,
): Promise<Results<PassageHit>> {
  return withRanking(db, text, filter, async (ranking) => {
    const found: Candidate[] = [];
    let next = 0;
    while (next < ranking.total && found.length < offset + limit) {
      const documents = await ranking.slice(next, next + DOCUMENTS_AT_ONCE);
      const inMain = documents.filter(({ tier }) => tier > Tier.outsideMain);
      const ceiling = found.at(-1)?.score ?? Number.POSITIVE_INFINITY;
      for (const one of await rankPassages(ranking, inMain, size)) {
        found.push({ ...one, score: Math.min(one.score, ceiling) });
      }
      next = inMain.length < documents.length ? ranking.total : next + DOCUMENTS_AT_ONCE;
    }
    const items = found.slice(offset, offset + limit).map(({ passage, document, score }) => {
      const { title, language } = document.read;
      const highlights = ranking.matcher.highlights(withoutAddresses(passage.text), language);
      return { ...passage, title, score, highlights };
    });
    return { items, total: found.length + Math.max(0, ranking.total - next) };
  });
}

async function rankPassages(
  ranking: Ranking,
  documents: Ranked[],
  size: number,
): Promise<Candidate[]> {
  const { db, index, matcher } = ranking;
  const byDocument: Candidate[][] = [];
  for (const document of documents) {
    const pieces = document.entries
      .slice(0, PIECES_OF_A_DOCUMENT)
      .map((entry) => index.piece[entry]);
    const own: Candidate[] = [];
    for await (const passage of readPassages(db, document.read, { size, pieces })) {
      own.push(examine(matcher, document, passage));
    }
    byDocument.push(own);
  }
  // The words that found these documents are all over them. What tells their passages apart is rare here.
  const all = byDocument.flat();
  const rarities = matcher.query.words.map((_, word) => {
    const holders = all.filter(({ scan }) =>
      scan.matches.some((match) => match.word === word && match.strength > Strength.akin),
    );
    return Math.log(1 + all.length / (holders.length + 1));
  });
  const ranked = byDocument.flatMap((own) => {
    const matching = own.filter(({ scan }) => scan.matches.some(({ counts }) => counts));
    // A document that was found by its title or its name shows how it begins.
    const hits = matching.length > 0 ? matching : own.slice(0, 1);
    for (const hit of hits) hit.score = scoreOf(hit, matcher, rarities, size);
    return hits.sort(byScore).map((hit, place) => {
      const score = hit.score * REPEAT.discount ** Math.min(place, REPEAT.most);
      const tier = matcher.query.isShort && hasAllWords(matcher, hit) ? Tier.all : Tier.some;
      return { ...hit, score: ranking.overall({ tier, score }) };
    });
  });
  return ranked.sort(byScore);
}

const byScore = (a: Candidate, b: Candidate): number => b.score - a.score;

function examine(matcher: Matcher, document: Ranked, passage: DocumentPassage): Candidate {
  const scan = matcher.scan(plainText(passage.text), document.read.language);
  const above = matcher.scan(passage.headings.join('\n'), document.read.language);
  const counts = matcher.query.words.map(() => 0);
  for (const { word, strength } of above.matches) if (strength > Strength.akin) counts[word] = 1;
  for (const { word, strength } of scan.matches) if (strength > Strength.akin) counts[word]++;
  return { passage, document, scan, counts, score: 0 };
}

function scoreOf(hit: Candidate, matcher: Matcher, rarities: number[], size: number): number {
  const { passage, document, scan, counts } = hit;
  const weights = weightsOf(matcher.sensesIn(document.read.language), rarities);
  const length = (scan.length * SIZE_FOR_A_WORD) / size;
  const own = weights.reduce((sum, weight, i) => sum + weight * saturate(counts[i], length), 0);
  const score = own + refinement(scan.matches, weights, true) + CONTEXT * document.score;
  return score * (1 - LINKS_DISCOUNT * shareOfLinks(passage.text) ** 2);
}

/** Of its letters and digits. */
function shareOfLinks(markdown: string): number {
  const lengthWith = (link: string): number =>
    markdown.replace(LINK, link).replace(/[^\p{L}\p{N}]+/gu, '').length;
  const all = lengthWith('$1');
  return all > 0 ? 1 - lengthWith('') / all : 0;
}

function hasAllWords({ query }: Matcher, { counts }: Candidate): boolean {
  const has = (word: QueryWord): boolean => counts[query.words.indexOf(word)] > 0;
  return query.clauses.every((items) =>
    items.some(({ words, isExact }) => (isExact ? has(words[0]) : words.every(has))),
  );
}

/** Of the same length, with the addresses of its links blanked. */
function withoutAddresses(markdown: string): string {
  return markdown.replace(/(?<!\\)\]\([^\s)]*\)/g, (address) => ' '.repeat(address.length));
}
