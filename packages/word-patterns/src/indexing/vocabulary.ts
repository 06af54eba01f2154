import type { Token } from '../pattern.js';

/** Ends every segment and every context. No word has this id. */
export const SEPARATOR = 0;

/** Numbers words from 1, in order of first sight. */
export class Vocabulary<Word extends Token> {
  private readonly ids = new Map<Word, number>();
  private readonly words: Word[] = [];

  /** One more than the highest id. */
  get size(): number {
    return this.words.length + 1;
  }

  intern(word: Word): number {
    let id = this.ids.get(word);
    if (id === undefined) {
      id = this.words.push(word);
      this.ids.set(word, id);
    }
    return id;
  }

  /** -1 for an unknown word, which therefore occurs nowhere. */
  idOf(word: Word): number {
    return this.ids.get(word) ?? -1;
  }

  wordOf(id: number): Word {
    return this.words[id - 1];
  }

  all(): readonly Word[] {
    return this.words;
  }
}
