import { sql } from 'kysely';
import { type Selection, selected } from '../documents/selection.js';
import { firstLongId, keyOfPiece } from '../pack/pieces.js';
import type { Session } from '../session.js';
import { saturate, TITLE_CREDIT } from './bm25.js';
import { piecesWithPhrase, readIds } from './exact-matches.js';
import { type Forms, formsIn, type Term } from './forms.js';
import { IN_TITLE, OUTSIDE_MAIN } from './index/postings.js';
import type { IndexReader, Places } from './index/reader.js';
import { type Matcher, Strength } from './matcher.js';
import type { Item, Phrase, QueryWord } from './query.js';
import { readPieces } from './read-pieces.js';
import { forEachToken } from './tokens.js';

export interface Filter extends Pick<Selection, 'where' | 'not'> {
  /** Only documents that have all the words. */
  all?: boolean;
}

/** How a document matches. Any of a higher tier ranks above all of a lower. */
export const Tier = { none: 0, outsideMain: 1, some: 2, all: 3, allInMain: 4 } as const;

export interface Retrieval {
  /** By the entry that stands for the document. */
  readonly tiers: Uint8Array;
  /** By entry. */
  readonly scores: Float64Array;
  /** For each of the query's words. */
  readonly rarities: number[];
}

/** One term that a word may be indexed as. Its arrays go by the index's languages. */
interface Variant {
  readonly term: Term;
  readonly isLoose: boolean;
  /** Negative where the word does not have this term. */
  readonly weights: Float64Array;
  readonly suffices: Uint8Array;
}

const PIECES_SAMPLED = 30;
const MOST_COMPLETIONS = 20;
/** Ranks what matches only outside the main content, and moves nothing else. */
const TRACE = 1e-6;

/** Scores every matching piece by BM25, from the index alone. */
export async function retrieve(
  session: Session,
  index: IndexReader,
  matcher: Matcher,
  filter: Filter,
): Promise<Retrieval> {
  const { clauses, excluded, isShort } = matcher.query;
  const wantsAll = isShort || filter.all === true;
  const entriesWith = async (phrase: Phrase): Promise<number[]> =>
    (await piecesWithPhrase(session, phrase)).flatMap((piece) => index.entryOf(piece) ?? []);

  const exact = new Map<Item, number[]>();
  const variants = new Map<QueryWord, Variant[]>();
  for (const item of clauses.flat()) {
    // Pairs that are all present may still not spell the run that was asked for.
    if (item.isExact || (isShort && item.words.filter(({ kind }) => kind === 'pair').length > 1)) {
      exact.set(item, await entriesWith(item.phrase));
    }
    for (const word of item.words) {
      const found = word.isPrefix ? await completions(session, index, word, exact.get(item)) : null;
      variants.set(word, variantsOf(index, matcher, variants.size, found));
    }
  }
  const terms = [...variants.values()].flat().map(({ term }) => term);
  const scorer = new Scorer(index, await index.locate(session.db, terms));
  const { tiers, size } = scorer;

  // Where a document has something: 0, or `Tier.outsideMain`, or `Tier.some` for its main content.
  const inAll = wantsAll ? new Uint8Array(size).fill(Tier.some) : null;
  const rarities: number[] = [];
  for (const items of clauses) {
    const isRequired = items.some(({ isExact }) => isExact);
    const inClause = wantsAll || isRequired ? new Uint8Array(size) : null;
    for (const item of items) {
      const inItem = inClause && new Uint8Array(size).fill(Tier.some);
      for (const word of item.words) {
        const inWord = inItem && new Uint8Array(size);
        rarities.push(scorer.add(variants.get(word) as Variant[], inWord));
        if (inWord) combine(inItem, inWord, Math.min);
      }
      if (!inClause || !inItem) continue;
      const holders = exact.get(item);
      if (!holders) combine(inClause, inItem, Math.max);
      for (const entry of holders ?? []) {
        const document = index.document[entry];
        inClause[document] = Math.max(inClause[document], inItem[document], Tier.outsideMain);
        tiers[document] = Math.max(tiers[document], inClause[document]);
        // The piece that has the phrase is the one to show.
        scorer.scores[entry] += item.words.length * index.rarity(holders?.length ?? 0);
      }
    }
    if (inAll && inClause) combine(inAll, inClause, Math.min);
    if (isRequired && inClause) combine(scorer.barred, inClause, (is, has) => is | Number(!has));
  }
  for (const phrase of excluded) {
    for (const entry of await entriesWith(phrase)) scorer.barred[index.document[entry]] = 1;
  }
  await barUnselected(session, index, filter, scorer.barred);

  for (let document = 0; document < size; document++) {
    if (scorer.barred[document] || (filter.all && !inAll?.[document])) tiers[document] = Tier.none;
    else if (inAll && isShort && tiers[document] === Tier.some) tiers[document] += inAll[document];
  }
  return { tiers, scores: scorer.scores, rarities };
}

function combine(
  into: Uint8Array,
  other: Uint8Array,
  pick: (a: number, b: number) => number,
): void {
  for (let i = 0; i < into.length; i++) into[i] = pick(into[i], other[i]);
}

class Scorer {
  readonly size: number;
  readonly scores: Float64Array;
  readonly tiers: Uint8Array;
  readonly barred: Uint8Array;
  readonly #index: IndexReader;
  readonly #places: Map<Term, Places>;

  constructor(index: IndexReader, places: Map<Term, Places>) {
    this.size = index.size;
    this.scores = new Float64Array(index.size);
    this.tiers = new Uint8Array(index.size);
    this.barred = new Uint8Array(index.size);
    this.#index = index;
    this.#places = places;
  }

  /** Credits each entry for the word's best variant, notes where it is, and gives its rarity. */
  add(variants: readonly Variant[], presence: Uint8Array | null): number {
    const index = this.#index;
    const { scores, tiers } = this;
    const { language, length: lengths, document } = index;
    const placesOf = ({ term }: Variant): Places => this.#places.get(term) as Places;
    const frequencies = variants.map((variant) => index.frequency(placesOf(variant)));
    const commonest = Math.max(0, ...frequencies);
    const strict = Math.max(0, ...frequencies.filter((_, i) => !variants[i].isLoose));
    const isStopWord = variants.some(({ weights }) => weights.includes(0));
    // Where it is not a stop word, one that is this common is still not worth reading.
    if (!presence && isStopWord && commonest > Math.max(1000, index.size / 10)) return 0;
    const credits = variants.length > 1 ? new Float64Array(index.size) : null;
    for (const variant of variants) {
      const { weights, suffices, isLoose } = variant;
      const rarity = isLoose ? Strength.loose * index.rarity(commonest) : index.rarity(strict);
      const { entries, values, length } = index.postings(placesOf(variant));
      for (let i = 0; i < length; i++) {
        const entry = entries[i];
        const weight = weights[language[entry]];
        if (weight < 0) continue;
        const value = values[i];
        const tier = value === OUTSIDE_MAIN ? Tier.outsideMain : Tier.some;
        const owner = document[entry];
        if (suffices[language[entry]] && tiers[owner] < tier) tiers[owner] = tier;
        if (presence && presence[owner] < tier) presence[owner] = tier;
        const inText = saturate(value >> 1, lengths[entry]) + TRACE;
        const credit = weight * rarity * (inText + (value & IN_TITLE) * TITLE_CREDIT);
        if (!credits) scores[entry] += credit;
        else if (credit > credits[entry]) {
          scores[entry] += credit - credits[entry];
          credits[entry] = credit;
        }
      }
    }
    // No one misses a question's stop words.
    if (presence && isStopWord) {
      const isIgnored = index.languages.map((_, i) =>
        variants.some(({ weights, suffices }) => weights[i] === 0 && !suffices[i]),
      );
      for (let entry = 0; entry < index.size; entry++)
        if (isIgnored[language[entry]]) presence[entry] = Tier.some;
    }
    return index.rarity(strict || commonest);
  }
}

function variantsOf(
  index: IndexReader,
  matcher: Matcher,
  word: number,
  spellings: string[] | null,
): Variant[] {
  const variants = new Map<Term, Variant>();
  const count = index.languages.length;
  for (const [place, language] of index.languages.entries()) {
    const sense = matcher.sensesIn(language)[word];
    const all: Forms[] = spellings?.map(formsIn(language)) ?? [sense.forms];
    for (const { stem, loose } of all) {
      for (const term of [stem, loose]) {
        const key = term === stem ? term : -term;
        const variant = variants.get(key) ?? {
          ...{ term, isLoose: term !== stem },
          ...{ weights: new Float64Array(count).fill(-1), suffices: new Uint8Array(count) },
        };
        variant.weights[place] = sense.weight;
        variant.suffices[place] = Number(sense.suffices);
        variants.set(key, variant);
      }
    }
  }
  return [...variants.values()];
}

/** The ranking index cannot list words, so a prefix is scored as those that a sample completes it to. */
async function completions(
  session: Session,
  index: IndexReader,
  { token }: QueryWord,
  holders: readonly number[] = [],
): Promise<string[]> {
  const pieces = Float64Array.from(holders, (entry) => index.piece[entry]).sort();
  const step = Math.ceil(pieces.length / PIECES_SAMPLED);
  const sample = [...pieces.filter((_, i) => i % step === 0)];
  const formsOf = formsIn(null);
  const prefix = formsOf(token).exact;
  const counts = new Map<string, number>();
  for (const { title, text } of await readPieces(session, sample)) {
    forEachToken(`${title ?? ''}\n${text}`, (found) => {
      const { exact } = formsOf(found);
      if (exact.startsWith(prefix)) counts.set(exact, (counts.get(exact) ?? 0) + 1);
    });
  }
  const commonest = [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
  return commonest.slice(0, MOST_COMPLETIONS).map(([word]) => word);
}

async function barUnselected(
  session: Session,
  index: IndexReader,
  { where = [], not = [] }: Filter,
  barred: Uint8Array,
): Promise<void> {
  const keysOf = (condition: unknown): Promise<number[]> =>
    readIds(session, sql`(select key as id from documents where ${condition})`);
  if (where.length + not.length > 0) {
    const keys = new Set(await keysOf(await selected(session, { where, not })));
    for (const [entry, piece] of index.piece.entries()) {
      if (!keys.has(keyOfPiece(piece))) barred[entry] = 1;
    }
    return;
  }
  for (const key of await keysOf(sql`condition = 'gone'`)) {
    const entry = index.entryOf(key) ?? index.entryOf(firstLongId(key));
    if (entry !== undefined) barred[index.document[entry]] = 1;
  }
}
