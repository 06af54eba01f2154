import type { Database } from '../database.js';
import { keyOfPiece } from '../pack/pieces.js';
import { type IndexReader, withIndex } from './index/reader.js';
import { Matcher, type Scan } from './matcher.js';
import { parseQuery, unquoted } from './query.js';
import { type ReadPiece, readPiecesById } from './read-pieces.js';
import { feedback, refinement, weightsOf } from './refine.js';
import { type Filter, type Found, type Plan, planSearch, retrieve } from './retrieve.js';
import { Tier } from './scorer.js';

/** A document that has been found, with its best piece read. */
export interface Ranked extends Found {
  score: number;
  readonly read: ReadPiece;
  readonly scan: Scan;
}

/** So many of the best are read and ranked again, whatever page is asked for. */
const REFINED = 30;

/** Runs `work` on the documents that match, again if the index changes under it. */
export function withRanking<Result>(
  db: Database,
  text: string,
  filter: Filter,
  work: (ranking: Ranking) => Result | Promise<Result>,
): Promise<Result> {
  return withIndex(db, async (index) => {
    const rank = async (query: string): Promise<Ranking> =>
      new Ranking(db, index, await planSearch(db, index, new Matcher(parseQuery(query)), filter));
    const ranking = await rank(text);
    const plain = ranking.total === 0 && !filter.all && unquoted(text);
    return work(plain ? await rank(plain) : ranking);
  });
}

/** The documents that match a query, in order. */
export class Ranking {
  readonly matcher: Matcher;
  readonly total: number;
  readonly db: Database;
  readonly index: IndexReader;
  readonly #plan: Plan;
  readonly #rarities: number[];
  #best: Found[];
  #head: Ranked[] | undefined;

  constructor(db: Database, index: IndexReader, plan: Plan) {
    const { best, total, rarities } = retrieve(index, plan, REFINED);
    this.matcher = plan.matcher;
    this.total = total;
    this.db = db;
    this.index = index;
    this.#plan = plan;
    this.#rarities = rarities;
    this.#best = best;
  }

  weightsIn(language: string | null): number[] {
    return weightsOf(this.matcher.sensesIn(language), this.#rarities);
  }

  /** A score that also orders the tiers. */
  overall({ tier, score }: Pick<Found, 'tier' | 'score'>): number {
    if (tier === Tier.outsideMain) return score * 1e-9;
    // No word earns this many times its rarity.
    const ceiling = 10 * this.#rarities.reduce((sum, rarity) => sum + rarity + 1, 0);
    return score + (tier - Tier.some) * ceiling;
  }

  /** The keys of all the documents, in no set order. */
  keys(): Set<number> {
    const { best } = retrieve(this.index, this.#plan, Number.POSITIVE_INFINITY);
    return new Set(best.map(({ entry }) => keyOfPiece(this.index.piece[entry])));
  }

  async slice(from: number, to: number): Promise<Ranked[]> {
    if (Math.min(to, this.total) > this.#best.length) {
      this.#best = retrieve(this.index, this.#plan, 2 * to).best;
    }
    if (from < REFINED) this.#head ??= await this.#refine(await this.#read(0, REFINED));
    const rest = await this.#read(Math.max(from, REFINED), to);
    return [...(this.#head?.slice(from, to) ?? []), ...rest];
  }

  async #read(from: number, to: number): Promise<Ranked[]> {
    const { piece } = this.index;
    const found = this.#best.slice(from, to);
    const ids = found.map(({ entry }) => piece[entry]);
    const pieces = await readPiecesById(this.db, ids);
    const byId = new Map(pieces.map((read) => [read.piece, read]));
    const results: Ranked[] = [];
    for (const { entry, entries, tier, score } of found) {
      const read = byId.get(piece[entry]);
      if (!read) continue;
      const scan = this.matcher.scan(read.text, read.language, read.boilerplate);
      results.push({ entry, entries, tier, score, read, scan });
    }
    return results;
  }

  /** Scores only rise, so these stay above the rest. */
  async #refine(results: Ranked[]): Promise<Ranked[]> {
    for (const result of results) {
      const { scan, read } = result;
      result.score += refinement(scan.matches, this.weightsIn(read.language), read.start === 0);
    }
    const order = (a: Ranked, b: Ranked): number =>
      b.tier - a.tier || b.score - a.score || (a.read.id < b.read.id ? -1 : 1);
    results.sort(order);
    if (this.matcher.query.isShort) return results;
    const credits = await feedback(this.db, this.index, results);
    for (const [place, result] of results.entries()) result.score += credits[place];
    return results.sort(order);
  }
}
