import type { Token } from '../pattern.js';
import { IntList } from './int-list.js';

/** Ends every segment and every context. No word has this id. */
export const SEPARATOR = 0;

/** Numbers words from 1, in order of first sight. */
export class Vocabulary<Word extends Token> {
  private readonly ids = new Map<Word, number>();
  readonly words: Word[] = [];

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
}

interface TrieNode {
  readonly children: Map<string, TrieNode>;
  offset: number;
}

/** Stores each distinct context once, as tag ids and a separator. Its id is its offset there. */
export class Contexts {
  readonly vocabulary = new Vocabulary<string>();
  private readonly list = new IntList();
  private readonly root: TrieNode = { children: new Map(), offset: -1 };

  get tags(): Int32Array {
    return this.list.items;
  }

  intern(context: readonly string[]): number {
    let node = this.root;
    for (const tag of context) {
      let child = node.children.get(tag);
      if (!child) {
        child = { children: new Map(), offset: -1 };
        node.children.set(tag, child);
      }
      node = child;
    }
    if (node.offset === -1) {
      node.offset = this.list.length;
      for (const tag of context) this.list.push(this.vocabulary.intern(tag));
      this.list.push(SEPARATOR);
    }
    return node.offset;
  }

  namesAt(offset: number): string[] {
    const ids = this.tags.subarray(offset, this.tags.indexOf(SEPARATOR, offset));
    return Array.from(ids, (id) => this.vocabulary.wordOf(id));
  }

  /** Whether `wanted` is a subsequence of the context at `offset`. */
  contains(offset: number, wanted: readonly number[]): boolean {
    const { tags } = this;
    let found = 0;
    for (let at = offset; found < wanted.length && tags[at] !== SEPARATOR; at++) {
      if (tags[at] === wanted[found]) found++;
    }
    return found === wanted.length;
  }
}
