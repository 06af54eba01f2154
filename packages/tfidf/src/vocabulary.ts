import { type Allocate, allocateAlone } from './allocators.js';
import { TfIdfError } from './error.js';
import type { SparseVector } from './sparse-vector.js';
import { Tally } from './tally.js';

/**
 * A text whose i-th term is `terms[numbers[i]]`, as `Lexicon` of `@weblode/text` reads it. Texts
 * that share one list of `terms` need no look-up by string. The list holds each term once, and may
 * grow but not change.
 */
export interface NumberedTerms {
  readonly terms: readonly string[];
  readonly numbers: ArrayLike<number>;
}

/** A text's terms in order, with repeats. */
export type Terms = readonly string[] | NumberedTerms;

type NewTerms = 'add' | 'ignore';

/** V8 copies a substring shorter than this, and otherwise points into the whole text. */
const SHORTEST_SLICE = 13;

/** Numbers terms in order of first appearance, and counts them in a text. */
export class Vocabulary {
  readonly terms: string[];
  /** Holds the first so many terms: it catches up only when a string is looked up. */
  readonly #ids = new Map<string, number>();
  readonly #tally = new Tally();
  /** The ids of the text being counted. */
  #text = new Int32Array(256);
  /** The list that the last numbered text used, and for each of its terms the id plus one, or 0. */
  #list: readonly string[] = [];
  #listed = new Int32Array(0);
  #listedCount = 0;

  constructor(terms: readonly string[] = []) {
    this.terms = [...terms];
  }

  idOf(term: string): number | undefined {
    const ids = this.#ids;
    for (let id = ids.size; id < this.terms.length; id++) {
      if (ids.set(this.terms[id], id).size === id) throw listedTwice(this.terms[id]);
    }
    return ids.get(term);
  }

  /** Counts each term by id. New terms are given an id, or left out. */
  count(text: Terms, newTerms: NewTerms, allocate: Allocate = allocateAlone): SparseVector {
    const room = lengthOf(text);
    if (room > this.#text.length) this.#text = new Int32Array(2 * room);
    const length =
      'numbers' in text ? this.#readNumbers(text, newTerms) : this.#readStrings(text, newTerms);
    return this.#tally.count(this.#text, length, this.terms.length, allocate);
  }

  #readStrings(terms: readonly string[], newTerms: NewTerms): number {
    let length = 0;
    for (const term of terms) {
      const id = this.#ids.get(term) ?? this.idOf(term);
      if (id !== undefined) this.#text[length++] = id;
      else if (newTerms === 'add') this.#text[length++] = this.terms.push(detached(term)) - 1;
    }
    return length;
  }

  #readNumbers({ terms, numbers }: NumberedTerms, newTerms: NewTerms): number {
    const listed = this.#follow(terms);
    const text = this.#text;
    let length = 0;
    for (let i = 0; i < numbers.length; i++) {
      const idPlusOne = listed[numbers[i]] || this.#enlist(numbers[i], newTerms);
      if (idPlusOne !== 0) text[length++] = idPlusOne - 1;
    }
    return length;
  }

  #follow(list: readonly string[]): Int32Array {
    if (list !== this.#list) {
      this.#list = list;
      this.#listed = new Int32Array(list.length);
      this.#listedCount = 0;
    } else if (list.length > this.#listed.length) {
      const larger = new Int32Array(2 * list.length);
      larger.set(this.#listed);
      this.#listed = larger;
    }
    return this.#listed;
  }

  /** The id plus one of a term of the list that has none noted, or 0 if it is left out. */
  #enlist(number: number, newTerms: NewTerms): number {
    const term = this.#list[number];
    if (term === undefined) {
      throw new TfIdfError('invalid-option', `The text's list of terms has no number ${number}.`);
    }
    // While every term came from this list, another of its numbers is sure to be a new term.
    let id = this.#listedCount === this.terms.length ? undefined : this.idOf(term);
    if (id === undefined && newTerms === 'ignore') return 0;
    id ??= this.terms.push(term) - 1;
    this.#listedCount++;
    this.#listed[number] = id + 1;
    return id + 1;
  }
}

/** How many terms a text has, with repeats. */
export function lengthOf(text: Terms): number {
  if (Array.isArray(text)) return text.length;
  const { terms, numbers } = (text ?? {}) as Partial<NumberedTerms>;
  if (Array.isArray(terms) && typeof numbers?.length === 'number') return numbers.length;
  throw new TfIdfError('invalid-option', 'A document is an array of terms. Split it first.');
}

function listedTwice(term: string): TfIdfError {
  return new TfIdfError('invalid-option', `A numbered text's list of terms has "${term}" twice.`);
}

/** A copy that does not keep alive the document from which the term was cut. */
function detached(term: string): string {
  return term.length < SHORTEST_SLICE ? term : ` ${term}`.slice(1);
}
