import { words } from '../words.js';

export interface Numbering {
  readonly terms: readonly string[];
  numbersOf(text: string): number[];
  numberOf(word: string): number;
}

/** What the kernel must equal, and what runs without it. */
export class PlainNumbering implements Numbering {
  readonly terms: string[] = [];
  readonly #numbers = new Map<string, number>();

  numbersOf(text: string): number[] {
    return words(text).map((word) => this.numberOf(word));
  }

  numberOf(word: string): number {
    let number = this.#numbers.get(word);
    if (number === undefined) {
      // Joining and cutting again makes a copy, which does not keep the whole text alive.
      number = this.terms.push(` ${word}`.slice(1)) - 1;
      this.#numbers.set(this.terms[number], number);
    }
    return number;
  }
}
