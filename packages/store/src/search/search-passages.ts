import { plainText } from '@weblode/passages';
import { type DocumentPassage, readPassages } from '../documents/passages.js';
import type { Session } from '../session.js';
import { saturate, TITLE_CREDIT } from './bm25.js';
import { withIndex } from './index/reader.js';
import { type Highlight, Strength } from './matcher.js';
import { type Ranked, Ranking } from './rank.js';
import { refinement } from './refine.js';
import { Tier } from './retrieve.js';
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

interface Scored {
  readonly passage: DocumentPassage;
  readonly document: Ranked;
  readonly tier: number;
  score: number;
}

/** The passages of so many documents compete. Those of the next so many follow them. */
const DOCUMENTS_AT_ONCE = 20;
const PIECES_OF_A_DOCUMENT = 3;
/** The share of its document's score that a passage gets. */
const CONTEXT = 0.3;
const CHARACTERS_FOR_A_WORD_OF_MEAN_LENGTH = 16;

/** Its `total` counts one passage for each document that has not been cut. */
export function searchPassages(
  session: Session,
  text: string,
  { limit = 10, offset = 0, size = 2000, ...filter }: PassageSearchOptions,
): Promise<Results<PassageHit>> {
  return withIndex(session, async (index) => {
    const ranking = await Ranking.of(session, index, text, filter);
    const found: Scored[] = [];
    let next = 0;
    for (; next < ranking.total && found.length < offset + limit; next += DOCUMENTS_AT_ONCE) {
      const round: Scored[] = [];
      const documents = await ranking.slice(next, next + DOCUMENTS_AT_ONCE);
      for (const document of documents.filter(({ tier }) => tier > Tier.outsideMain)) {
        const pieces = ranking.piecesOf(document, PIECES_OF_A_DOCUMENT);
        const scored: Scored[] = [];
        let first: DocumentPassage | undefined;
        for await (const passage of readPassages(session, document, { size, pieces })) {
          first ??= passage;
          const one = score(ranking, document, passage, size);
          if (one) scored.push(one);
        }
        // It was found by its title or its name.
        if (first && scored.length === 0)
          scored.push({
            passage: first,
            document,
            tier: Tier.some,
            score: CONTEXT * document.score,
          });
        for (const one of scored) round.push(one);
      }
      const ceiling = found.at(-1)?.score ?? Number.POSITIVE_INFINITY;
      for (const one of round) one.score = ranking.overall(one);
      for (const one of round.sort((a, b) => b.score - a.score))
        found.push({ ...one, score: Math.min(one.score, ceiling) });
      if (documents.some(({ tier }) => tier === Tier.outsideMain)) next = ranking.total;
    }
    const items = found.slice(offset, offset + limit).map(({ passage, document, score }) => {
      const highlights = ranking.matcher.highlights(
        withoutAddresses(passage.text),
        document.language,
      );
      return { ...passage, title: document.title, score, highlights };
    });
    return { items, total: found.length + Math.max(0, ranking.total - next) };
  });
}

/** As a document is scored, with the headings for its title. Null if nothing in it matches. */
function score(
  ranking: Ranking,
  document: Ranked,
  passage: DocumentPassage,
  size: number,
): Scored | null {
  const { matcher } = ranking;
  const { language } = document;
  const { matches, length } = matcher.scan(plainText(passage.text), language);
  const above = matcher.scan(passage.headings.join('\n'), language).matches;
  if (!matches.some(({ counts }) => counts)) return null;
  const weights = ranking.weightsIn(language);
  const counts = weights.map(() => 0);
  const headed = weights.map(() => 0);
  for (const { word, strength } of matches) if (strength > Strength.akin) counts[word]++;
  for (const { word, strength } of above) if (strength > Strength.akin) headed[word] = TITLE_CREDIT;
  const relativeLength = length / (size / CHARACTERS_FOR_A_WORD_OF_MEAN_LENGTH);
  const own = weights.reduce(
    (sum, weight, word) => sum + weight * saturate(counts[word] + headed[word], relativeLength),
    0,
  );
  const has = new Set(matcher.query.words.filter((_, word) => counts[word] + headed[word] > 0));
  const hasAll = matcher.query.clauses.every((items) =>
    items.some(({ words }) => words.every((word) => word.kind === 'pair' || has.has(word))),
  );
  return {
    ...{ passage, document, tier: hasAll && matcher.query.isShort ? Tier.all : Tier.some },
    score: own + refinement(matches, weights, true) + CONTEXT * document.score,
  };
}

/** Of the same length, with the addresses of its links blanked. */
function withoutAddresses(markdown: string): string {
  return markdown.replace(/(?<!\\)\]\([^\s)]*\)/g, (address) => ' '.repeat(address.length));
}
