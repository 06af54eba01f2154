import type { TextRange } from '@weblode/html-tree';
import { rangeTester } from './bag.js';
import { type Forms, formsIn, headOf, type Term } from './forms.js';
import { parseQuery, type Query, type QueryWord } from './query.js';
import { forEachSpan } from './tokens.js';

/** UTF-16 offsets, with the end excluded. */
export interface Highlight {
  start: number;
  end: number;
}

/** A word of the query as it is understood in one language. */
export interface Sense {
  readonly forms: Forms;
  /** Less than 1 for a stop word or a pair of characters. */
  readonly weight: number;
  readonly suffices: boolean;
}

export interface Match extends Highlight {
  /** A place in the query's `words`. */
  readonly word: number;
  /** Counted in words of the text. */
  readonly position: number;
  readonly strength: number;
  /** Whether it makes the text a hit. */
  readonly counts: boolean;
}

export interface Scan {
  readonly matches: Match[];
  /** Of each token in turn. */
  readonly forms: Forms[];
  /** In words. */
  readonly length: number;
}

export const Strength = { exact: 1, stem: 0.9, loose: 0.7, akin: 0.6 } as const;

const STOP_WORD_WEIGHT = { short: 0.5, question: 0 };
const PAIR_WEIGHT = 0.7;
/** Comparing a token with so few words is quicker than remembering the answer. */
const MOST_COMPARED_AFRESH = 16;
const NONE: readonly (readonly [word: number, strength: number])[] = [];

/** Where a query matches a text, in order. Stems and stop words are those of the text's language. */
export function findMatches(query: string, text: string, language: string | null): Highlight[] {
  return new Matcher(parseQuery(query)).highlights(text, language);
}

/** Decides what matches a query in a text, for scores, snippets and marks alike. */
export class Matcher {
  readonly query: Query;
  readonly #senses = new Map<string | null, Sense[]>();
  readonly #relations = new Map<Forms, typeof NONE>();
  /** The places of the words that match wherever they stand, and of those of each phrase. */
  readonly #free: number[];
  readonly #phrases: number[][];

  constructor(query: Query) {
    const items = query.clauses.flat();
    const placesOf = (words: readonly QueryWord[]): number[] =>
      words.map((word) => query.words.indexOf(word));
    this.query = query;
    this.#free = items.flatMap(({ words, isExact }) => (isExact ? [] : placesOf(words)));
    this.#phrases = items
      .filter(({ words, isExact }) => isExact && words.length > 0)
      .map(({ words }) => placesOf(words.filter(({ kind }) => kind !== 'pair')));
  }

  /** One for each of the query's words. A word that repeats has weight only the first time. */
  sensesIn(language: string | null): Sense[] {
    let senses = this.#senses.get(language);
    if (senses) return senses;
    const { words, isShort } = this.query;
    const forms = words.map(({ token }) => formsIn(language)(token));
    // Capitals tell US from us, unless all is in capitals.
    const hasLowerCase = words.some(({ token }) => token !== token.toUpperCase());
    const stops = words.map(
      ({ token, suffices }, i) =>
        suffices && forms[i].isStopWord && !(hasLowerCase && /^\p{Lu}{2,}$/u.test(token)),
    );
    const hasOthers = stops.includes(false);
    const seen = new Set<Term>();
    senses = words.map(({ kind, suffices }, i) => {
      const isStop = stops[i] && hasOthers;
      const stopWeight = STOP_WORD_WEIGHT[isShort ? 'short' : 'question'];
      const weight = isStop ? stopWeight : kind === 'pair' ? PAIR_WEIGHT : 1;
      const isRepeat = seen.has(forms[i].stem);
      if (!isStop) seen.add(forms[i].stem);
      return { forms: forms[i], weight: isRepeat ? 0 : weight, suffices: suffices && !isStop };
    });
    this.#senses.set(language, senses);
    return senses;
  }

  /** What lies in the sorted ranges `skipped` is passed over. */
  scan(text: string, language: string | null, skipped: readonly TextRange[] = []): Scan {
    const formsOf = formsIn(language);
    const senses = this.sensesIn(language);
    const sought = this.#free.filter((word) => senses[word].weight > 0 || senses[word].suffices);
    const termBits = sought.reduce((bits, word) => bits | senses[word].forms.termBits, 0);
    const isSkipped = rangeTester(skipped);
    const matches: Match[] = [];
    const all: Forms[] = [];
    const recent: (Highlight & { exact: string })[] = [];
    let length = 0;
    let last = -1;
    let unread = 0;
    forEachSpan(text, (start, end, place) => {
      const isNew = place > last;
      last = place;
      if (isSkipped(start)) {
        unread += Number(isNew);
        return;
      }
      const position = place - unread;
      const forms = formsOf(text, start, end);
      all.push(forms);
      const mayMatch = (forms.termBits & termBits) !== 0 || forms.letters !== 0;
      const relations = mayMatch ? this.#relationsOf(forms, senses, sought) : NONE;
      for (let i = 0; i < relations.length; i++) {
        const [word, strength] = relations[i];
        const counts = senses[word].suffices && strength > Strength.akin;
        matches.push({ word, strength, counts, position, start, end });
      }
      if (!isNew) return;
      length++;
      if (this.#phrases.length === 0) return;
      recent.push({ start, end, exact: forms.exact });
      for (const phrase of this.#phrases) {
        const first = recent.length - phrase.length;
        const isHere = (word: number, i: number): boolean =>
          this.query.words[word].isPrefix
            ? recent[first + i].exact.startsWith(senses[word].forms.exact)
            : recent[first + i].exact === senses[word].forms.exact;
        if (first < 0 || !phrase.every(isHere)) continue;
        const whole = { start: recent[first].start, end, position, counts: true };
        for (const word of phrase) matches.push({ word, strength: Strength.exact, ...whole });
      }
    });
    return { matches, forms: all, length };
  }

  highlights(text: string, language: string | null): Highlight[] {
    const { words, isShort } = this.query;
    const { matches } = this.scan(text, language);
    const hasPair = matches.some(({ word }) => words[word].kind === 'pair');
    const shown = matches.filter(({ word, strength, counts }) => {
      const { kind, suffices } = words[word];
      // A lone character of a question says little where a pair of them matches too.
      if (kind === 'character') return counts && (isShort || !suffices || !hasPair);
      return strength > Strength.akin;
    });
    const merged: Highlight[] = [];
    for (const { start, end } of shown.sort((a, b) => a.start - b.start)) {
      const before = merged.at(-1);
      if (before && start <= before.end) before.end = Math.max(before.end, end);
      else merged.push({ start, end });
    }
    return merged;
  }

  /** Forms belong to one language, so one map serves all. */
  #relationsOf(forms: Forms, senses: readonly Sense[], sought: readonly number[]): typeof NONE {
    const remembers = sought.length > MOST_COMPARED_AFRESH;
    let relations = remembers ? this.#relations.get(forms) : undefined;
    if (relations) return relations;
    relations = NONE;
    for (let i = 0; i < sought.length; i++) {
      const word = sought[i];
      const strength = strengthOf(senses[word].forms, forms);
      if (strength > 0) relations = [...relations, [word, strength]];
    }
    if (remembers) this.#relations.set(forms, relations);
    return relations;
  }
}

function strengthOf(wanted: Forms, found: Forms): number {
  const shared = wanted.termBits & found.termBits ? strengthOfTerms(wanted, found) : 0;
  if (shared > 0) return shared;
  return isAkin(wanted, found) ? Strength.akin : 0;
}

function strengthOfTerms(wanted: Forms, found: Forms): number {
  if (found.stem === wanted.stem)
    return found.exact === wanted.exact ? Strength.exact : Strength.stem;
  if (found.loose === wanted.stem || (found.parts.length > 0 && found.parts.includes(wanted.stem)))
    return Strength.stem;
  return found.loose === wanted.loose || found.stem === wanted.loose ? Strength.loose : 0;
}

/** What stems miss: a compound and its part, a derived word, or a word with a particle before it. */
function isAkin(wanted: Forms, found: Forms): boolean {
  const { letters } = found;
  if (letters === 0 || wanted.letters === 0 || found.isStopWord) return false;
  // The bits rule out most words without reading them.
  return (
    ((wanted.headLetters & ~letters) === 0 && found.plain.includes(headOf(wanted.plain))) ||
    ((letters & ~wanted.letters) === 0 && wanted.plain.includes(found.plain))
  );
}
