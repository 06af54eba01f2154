import type { Database } from '../database.js';
import { type Selection, selected } from '../documents/selection.js';
import { keyOfPiece } from '../pack/pieces.js';
import { sql } from '../sql.js';
import type { IndexReader, Locator } from './index/reader.js';
import type { Matcher } from './matcher.js';
import type { Item, QueryWord } from './query.js';
import { piecesWithPhrase, readIds } from './read-pieces.js';
import { completions, Scorer, Tier, type Variant, variantsOf } from './scorer.js';

export interface Filter extends Pick<Selection, 'where' | 'not'> {
  /** Only documents that have all the words. */
  all?: boolean;
}

/** A document that matches, as its best piece. */
export interface Found {
  readonly entry: number;
  readonly tier: number;
  /** Among those of its tier. */
  readonly score: number;
  /** All that match, best first. */
  readonly entries: readonly number[];
}

/** What has been read from the database for a query. */
export interface Plan {
  readonly matcher: Matcher;
  readonly all: boolean;
  /** For each of the query's words. */
  readonly variants: Variant[][];
  readonly locate: Locator;
  /** The entries that hold each item that must match exactly. */
  readonly holders: Map<Item, number[]>;
  /** Null if no document is. */
  readonly isBarred: ((key: number) => boolean) | null;
}

export async function planSearch(
  db: Database,
  index: IndexReader,
  matcher: Matcher,
  { where = [], not = [], all = false }: Filter,
): Promise<Plan> {
  const { clauses, excluded, isShort } = matcher.query;
  const holders = new Map<Item, number[]>();
  const variants: Variant[][] = [];
  for (const item of clauses.flat()) {
    // Pairs that are all present may still not spell the run that was asked for.
    const isRun = isShort && item.words.filter(({ kind }) => kind === 'pair').length > 1;
    const pieces = item.isExact || isRun ? await piecesWithPhrase(db, item.phrase) : null;
    const entries = pieces?.flatMap((piece) => index.entryOf(piece) ?? []);
    if (entries) holders.set(item, entries);
    for (const { token, isPrefix } of item.words) {
      const spellings = isPrefix ? await completions(db, token, pieces ?? []) : undefined;
      variants.push(variantsOf(index, matcher, variants.length, spellings));
    }
  }
  const keysOf = async (condition: unknown): Promise<Set<number>> =>
    new Set(await readIds(db, sql`(select key as id from documents where ${condition})`));
  const chosen =
    where.length + not.length > 0 && (await keysOf(await selected(db, { where, not })));
  const barred = chosen ? new Set<number>() : await keysOf(sql`condition = 'gone'`);
  for (const phrase of excluded) {
    for (const piece of await piecesWithPhrase(db, phrase)) barred.add(keyOfPiece(piece));
  }
  const terms = variants.flat().map(({ term }) => term);
  const locate = await index.locate(db, terms);
  const bars = (key: number): boolean => barred.has(key) || (chosen && !chosen.has(key));
  const isBarred = chosen || barred.size > 0 ? bars : null;
  return { matcher, all, variants, locate, holders, isBarred };
}

/** The best documents by BM25, from the index alone. Ties go to the one that was stored first. */
export function retrieve(
  index: IndexReader,
  plan: Plan,
  count: number,
): { best: Found[]; total: number; rarities: number[] } {
  const { words, isShort } = plan.matcher.query;
  const scorer = Scorer.emptyFor(index);
  const { scores, tiers } = scorer;
  const { piece, isPart, document } = index;
  const weighsClauses = isShort || plan.all || plan.holders.size > 0;
  const presence = new Map<QueryWord | Item, Uint8Array>(
    weighsClauses
      ? [...words, ...plan.holders.keys()].map((one) => [one, new Uint8Array(index.size)])
      : [],
  );
  const rarities = words.map((word, i) =>
    scorer.add(plan.variants[i], plan.locate, presence.get(word)),
  );
  for (const [item, entries] of plan.holders) {
    for (const entry of entries) {
      (presence.get(item) as Uint8Array)[document[entry]] = 1;
      scorer.raise(entry, Tier.outsideMain);
      // The piece that has the phrase is the one to show.
      scores[entry] += item.words.length * index.rarity(entries.length);
    }
  }
  const judge = weighsClauses ? clauseJudge(index, plan, presence) : null;

  const order = (a: Found, b: Found): number =>
    b.tier - a.tier || b.score - a.score || piece[a.entry] - piece[b.entry];
  let best: Found[] = [];
  let least = { tier: Tier.outsideMain as number, score: -1 };
  let total = 0;
  function offer(entry: number, matched: number, entries?: number[]): void {
    const tier = judge ? judge(document[entry], matched) : matched;
    if (tier === Tier.none || plan.isBarred?.(keyOfPiece(piece[entry]))) return;
    total++;
    const score = scores[entry];
    if (tier < least.tier || (tier === least.tier && score < least.score)) return;
    if (best.push({ entry, tier, score, entries: entries ?? [entry] }) < 2 * count) return;
    best = best.sort(order).slice(0, count);
    least = best[count - 1];
  }
  const long = new Map<number, number[]>();
  const { matched } = scorer;
  // Then most matches need only be counted.
  const allCount = !judge && !plan.isBarred;
  for (let i = 0; i < matched.length; i++) {
    const entry = matched[i];
    if (isPart[entry] === 1) {
      if (!long.get(document[entry])?.push(entry)) long.set(document[entry], [entry]);
    } else if (allCount && tiers[entry] <= least.tier && scores[entry] < least.score) total++;
    else offer(entry, tiers[entry]);
  }
  for (const entries of long.values()) {
    entries.sort((a, b) => scores[b] - scores[a] || piece[a] - piece[b]);
    const tier = entries.reduce((highest, entry) => Math.max(highest, tiers[entry]), 0);
    offer(entries[0], tier, entries);
  }
  return { best: best.sort(order).slice(0, count), total, rarities };
}

/** Makes a function that settles a document's tier by which clauses it meets, and where. */
function clauseJudge(
  index: IndexReader,
  { matcher, all }: Plan,
  presence: ReadonlyMap<QueryWord | Item, Uint8Array>,
): (document: number, matched: number) => number {
  const { query } = matcher;
  // No one misses a question's stop words.
  const ignoredIn = (word: QueryWord): boolean[] =>
    index.languages.map((language) => {
      const { weight, suffices } = matcher.sensesIn(language)[query.words.indexOf(word)];
      return word.suffices && weight === 0 && !suffices;
    });
  const clauses = query.clauses.map((items) => ({
    isRequired: all || items.some(({ isExact }) => isExact),
    items: items.map((item) => ({
      holds: presence.get(item),
      words: item.words.map((word) => ({
        has: presence.get(word) as Uint8Array,
        ignored: ignoredIn(word),
      })),
    })),
  }));
  return (document, matched) => {
    let tier = matched;
    let inAll: number = Tier.some;
    for (const { items, isRequired } of clauses) {
      let inClause: number = Tier.none;
      for (const { holds, words } of items) {
        if (holds?.[document] === 0) continue;
        let inItem: number = Tier.some;
        for (const { has, ignored } of words) {
          if (!ignored[index.language[document]]) inItem = Math.min(inItem, has[document]);
        }
        // A completion that the sample missed may be anywhere.
        if (holds) inItem ||= Tier.some;
        if (holds) tier = Math.max(tier, inItem);
        inClause = Math.max(inClause, inItem);
      }
      if (inClause === Tier.none && isRequired) return Tier.none;
      inAll = Math.min(inAll, inClause);
    }
    return query.isShort && tier === Tier.some ? tier + inAll : tier;
  };
}
