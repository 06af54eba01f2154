import { keyOfPiece } from '../pack/pieces.js';
import type { Session } from '../session.js';
import { feedback } from './feedback.js';
import type { IndexReader } from './index/reader.js';
import { Matcher, type Scan } from './matcher.js';
import { parseQuery, unquoted } from './query.js';
import { type ReadPiece, readPieces } from './read-pieces.js';
import { refinement, weightsOf } from './refine.js';
import { type Filter, type Retrieval, retrieve, Tier } from './retrieve.js';

/** A document, as its best piece. */
export interface Ranked extends ReadPiece {
  readonly entry: number;
  readonly tier: number;
  /** Among those of its tier. */
  score: number;
  readonly scan: Scan;
}

/** So many of the best are read and ranked again, whatever page is asked for. */
const REFINED = 30;

/** The documents that match a query, in order. */
export class Ranking {
  readonly matcher: Matcher;
  readonly total: number = 0;
  readonly #session: Session;
  readonly #index: IndexReader;
  readonly #retrieval: Retrieval;
  /** For each long document, its pieces that score, best first. */
  readonly #pieces = new Map<number, number[]>();
  #head: Ranked[] | undefined;

  static async of(
    session: Session,
    index: IndexReader,
    text: string,
    filter: Filter,
  ): Promise<Ranking> {
    const matcher = new Matcher(parseQuery(text));
    const ranking = new Ranking(
      session,
      index,
      matcher,
      await retrieve(session, index, matcher, filter),
    );
    const plain = ranking.total === 0 && !filter.all && unquoted(text);
    return plain ? Ranking.of(session, index, plain, filter) : ranking;
  }

  private constructor(
    session: Session,
    index: IndexReader,
    matcher: Matcher,
    retrieval: Retrieval,
  ) {
    this.#session = session;
    this.#index = index;
    this.#retrieval = retrieval;
    this.matcher = matcher;
    const { tiers, scores } = retrieval;
    const { piece, document } = index;
    let total = 0;
    for (let entry = 0; entry < tiers.length; entry++) {
      if (tiers[entry] !== Tier.none) total++;
      if (piece[entry] > 0 || tiers[document[entry]] === Tier.none) continue;
      const entries = this.#pieces.get(document[entry]);
      if (entries) entries.push(entry);
      else this.#pieces.set(document[entry], [entry]);
    }
    this.total = total;
    for (const entries of this.#pieces.values()) {
      entries.sort((a, b) => scores[b] - scores[a] || piece[a] - piece[b]);
    }
  }

  weightsIn(language: string | null): number[] {
    return weightsOf(this.matcher.sensesIn(language), this.#retrieval.rarities);
  }

  /** A score that also orders the tiers. */
  overall({ tier, score }: Pick<Ranked, 'tier' | 'score'>): number {
    if (tier === Tier.outsideMain) return score * 1e-9;
    // No word earns this many times its rarity.
    const ceiling = 10 * this.#retrieval.rarities.reduce((sum, rarity) => sum + rarity + 1, 0);
    return score + (tier - Tier.some) * ceiling;
  }

  /** The keys of all the documents, in no set order. */
  keys(): Set<number> {
    const { tiers } = this.#retrieval;
    const keys = new Set<number>();
    for (const [entry, piece] of this.#index.piece.entries()) {
      if (tiers[entry] !== Tier.none) keys.add(keyOfPiece(piece));
    }
    return keys;
  }

  /** The ids of a document's best pieces. */
  piecesOf({ entry }: Ranked, most: number): number[] {
    const entries = this.#pieces.get(this.#index.document[entry]) ?? [entry];
    const scoring = entries.filter((other, i) => i === 0 || this.#retrieval.scores[other] > 0);
    return scoring.slice(0, most).map((other) => this.#index.piece[other]);
  }

  async slice(from: number, to: number): Promise<Ranked[]> {
    const entries = this.#best(Math.max(to, REFINED));
    if (from < REFINED)
      this.#head ??= await this.#refine(await this.#read(entries.slice(0, REFINED)));
    const rest = await this.#read(entries.slice(Math.max(from, REFINED), to));
    return [...(this.#head?.slice(from, to) ?? []), ...rest];
  }

  /** The best piece of each of the best documents. Ties go to the one that was stored first. */
  #best(count: number): number[] {
    const { tiers, scores } = this.#retrieval;
    const { piece, document } = this.#index;
    const order = (a: number, b: number): number =>
      tiers[document[b]] - tiers[document[a]] || scores[b] - scores[a] || piece[a] - piece[b];
    let kept: number[] = [];
    let [leastTier, leastScore] = [1, 0];
    for (let owner = 0; owner < tiers.length; owner++) {
      const tier = tiers[owner];
      if (tier < leastTier) continue;
      const entry = piece[owner] > 0 ? owner : (this.#pieces.get(owner) as number[])[0];
      if (tier === leastTier && scores[entry] < leastScore) continue;
      if (kept.push(entry) < 2 * count) continue;
      kept = kept.sort(order).slice(0, count);
      [leastTier, leastScore] = [tiers[document[kept[count - 1]]], scores[kept[count - 1]]];
    }
    return kept.sort(order).slice(0, count);
  }

  async #read(entries: readonly number[]): Promise<Ranked[]> {
    const { tiers, scores } = this.#retrieval;
    const { piece, document } = this.#index;
    const read = await readPieces(
      this.#session,
      entries.map((entry) => piece[entry]),
    );
    const byId = new Map(read.map((one) => [one.piece, one]));
    return entries.flatMap((entry) => {
      const one = byId.get(piece[entry]);
      if (!one) return [];
      const scan = this.matcher.scan(one.text, one.language, one.boilerplate);
      return { ...one, entry, scan, tier: tiers[document[entry]], score: scores[entry] };
    });
  }

  /** Scores only rise, so these stay above the rest. */
  async #refine(results: Ranked[]): Promise<Ranked[]> {
    for (const result of results) {
      const { scan, language, start } = result;
      result.score += refinement(scan.matches, this.weightsIn(language), start === 0);
    }
    const order = (a: Ranked, b: Ranked): number =>
      b.tier - a.tier || b.score - a.score || (a.id < b.id ? -1 : 1);
    results.sort(order);
    if (this.matcher.query.isShort) return results;
    const credits = await feedback(this.#session, this.#index, results);
    for (const [place, result] of results.entries()) result.score += credits[place];
    return results.sort(order);
  }
}
