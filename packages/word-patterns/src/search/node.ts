import type { Branch } from '../growth/matches.js';

/** A pattern without tags: its parent's words and one more. */
export interface Node extends Branch {
  readonly parent: Node | null;
  /** In words. */
  readonly size: number;
  readonly phraseCount: number;
  /** Of the last phrase. */
  readonly phraseLength: number;
  readonly score: number;
  /** The best score among its ancestors and its single words, all of which are parts of it. */
  readonly partScore: number;
  /** How much of the position stack it and its waiting siblings need kept. */
  readonly stackTop: number;
}

export function phrasesOf(last: Node): number[][] {
  const phrases: number[][] = Array.from({ length: last.phraseCount }, () => []);
  for (let node: Node | null = last; node; node = node.parent) {
    phrases[node.phraseCount - 1].push(node.word);
  }
  return phrases.map((phrase) => phrase.reverse());
}
