import { createKernelNumbering } from './kernel.js';
import { type Numbering, PlainNumbering } from './plain.js';

/** A text as numbers: its i-th word is `terms[numbers[i]]`. */
export interface NumberedWords {
  readonly terms: readonly string[];
  readonly numbers: number[];
}

/**
 * Splits texts as `words` does, and numbers the words in order of first appearance. It makes a
 * string only for a word that is new, so it is the quicker way to count the words of many texts,
 * or to work something out once for each word. It keeps every word that it has read.
 */
export class Lexicon {
  readonly #numbering: Numbering = createKernelNumbering() ?? new PlainNumbering();

  /** The words so far. A word's position is its number, and never changes. */
  get terms(): readonly string[] {
    return this.#numbering.terms;
  }

  /** Takes linear time. */
  read(text: string): NumberedWords {
    return { terms: this.terms, numbers: this.#numbering.numbersOf(text) };
  }

  /** The number of a word that was cut some other way. It is taken as it is, and added if new. */
  numberOf(word: string): number {
    return this.#numbering.numberOf(word);
  }
}
