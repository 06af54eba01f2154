import { claim } from './memory';

/** A match is the position of a pattern's last word, and that position's place. */
export const MATCH_BYTES: usize = 8;

/** A pattern without tags, as in src/walks/split-merge.ts. Its matches lie by address: the positives, then the negatives, each ascending. */
@unmanaged
export class Node {
  word: i32;
  positive: i32;
  negative: i32;
  from: usize;
  split: usize;
  to: usize;
  parent: Node | null;
  size: i32;
  phraseCount: i32;
  phraseLength: i32;
  score: i32;
  partScore: i32;
  /** How much of memory it and its waiting siblings need kept. */
  stackTop: usize;
  /** In a list of branches, or of the nodes that wait. */
  next: Node | null;
}

/** For the head of a loop, where the compiler forgets that a node was tested for null. */
export function after(node: Node | null): Node | null {
  return changetype<Node>(node).next;
}

/** Puts a node with no matches yet in front of a list. */
export function prependNode(word: i32, positive: i32, next: Node | null): Node {
  const node = changetype<Node>(claim(offsetof<Node>()));
  node.word = word;
  node.positive = positive;
  node.next = next;
  return node;
}

/** Sorts the first `count` of a list, best first, and ends it there. */
export function sortByScore(first: Node, count: i32): Node {
  if (count === 1) {
    first.next = null;
    return first;
  }
  let middle = first;
  for (let i = 0; i < count >> 1; i++) middle = changetype<Node>(middle.next);
  return merge(sortByScore(first, count >> 1), sortByScore(middle, count - (count >> 1)));
}

function merge(left: Node, right: Node): Node {
  const first = left.score >= right.score ? left : right;
  let last = first;
  let other: Node | null = first === left ? right : left;
  while (other) {
    const next = last.next;
    if (next && next.score >= other.score) last = next;
    else {
      last.next = other;
      last = other;
      other = next;
    }
  }
  return first;
}
