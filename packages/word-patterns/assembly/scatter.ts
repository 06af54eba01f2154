// Grows a pattern a word at a time over its projected matches (Pei et al., 2001). It weighs the words
// that follow the positive matches, and only if some have enough support does it look at the
// negatives, and scatter the positions of those words onto the stack.
//
// The *window* of a match is the `reach + 1` positions after it, cut off at the separator.
import {
  flags,
  HIDDEN,
  SEPARATOR,
  STOP,
  segmentCount,
  segmentPlaces,
  segmentStarts,
  unitOf,
  vocabularySize,
  weights,
  words,
  wordsLength,
} from './ground';
import { scoreOf, spend } from './judge';
import { claim, claimNumbers, read, write } from './memory';
import { after, MATCH_BYTES, type Node, prependNode } from './node';
import { claimTallies, takeStamps, tallyAt } from './tally';

// By word.
let tallies: usize = 0;
/** 0 if the word is not wanted, else first 1 more than its count, and then the address of its next match. */
let slots: usize = 0;
/** The weights that the word matches alone, on each side. */
let positives: usize = 0;
let negatives: usize = 0;

/** The wanted words in the windows, as matches. Only as much of it as is ever used takes memory. */
let collected: usize = 0;

export function openScatter(): void {
  tallies = claimTallies(vocabularySize);
  slots = claimNumbers(vocabularySize);
  positives = claimNumbers(vocabularySize);
  negatives = claimNumbers(vocabularySize);
  collected = claim(MATCH_BYTES * (wordsLength + 1));
}

export function wordScoreOf(word: i32): i32 {
  return scoreOf(read(positives, word), read(negatives, word));
}

/** The words that can start a pattern. Call it once. */
export function firstWords(support: u32): Node | null {
  weighSegments(1, positives);
  weighSegments(-1, negatives);
  let branches: Node | null = null;
  for (let word = vocabularySize - 1; word > SEPARATOR; word--) {
    if (<u32>read(positives, word) < support || read(flags, word) & (HIDDEN | STOP)) {
      write(slots, word, 0);
    } else {
      write(slots, word, read(slots, word) + 1);
      branches = prependNode(word, read(positives, word), branches);
    }
  }
  makeRoom(branches);
  distributeSegments(1);
  markSplits(branches);
  distributeSegments(-1);
  finish(branches);
  spend(2 * wordsLength);
  return branches;
}

/** The words in a node's windows that have enough support and none of the barred flags. */
export function nextWords(node: Node, reach: i32, support: u32, barred: i32): Node | null {
  const branches = findWanted(node, reach, support, barred);
  if (!branches) return null;
  const split = collect(node.from, node.split, reach, collected);
  const end = collect(node.split, node.to, reach, split);
  makeRoom(branches);
  distribute(collected, split);
  markSplits(branches);
  distribute(split, end);
  finish(branches);
  spend(3 * <i32>((end - collected) / MATCH_BYTES));
  return branches;
}

/** Adds up each word's weight on one side, and counts its occurrences there into `slots`. */
function weighSegments(sign: i32, sums: usize): void {
  const firstStamp = takeStamps(segmentCount);
  for (let segment = 0, lastUnit = -1, stamp = firstStamp - 1; segment < segmentCount; segment++) {
    const unit = read(unitOf, read(segmentPlaces, segment));
    const weight = sign * read(weights, unit);
    if (weight <= 0) continue;
    stamp += <i64>(unit !== lastUnit);
    lastUnit = unit;
    for (let at = read(segmentStarts, segment); read(words, at) !== SEPARATOR; at++) {
      const word = read(words, at);
      tallyAt(tallies, word).add(weight, stamp, firstStamp, 0);
      write(sums, word, tallyAt(tallies, word).support);
      write(slots, word, read(slots, word) + 1);
    }
  }
}

function distributeSegments(sign: i32): void {
  for (let segment = 0; segment < segmentCount; segment++) {
    const place = read(segmentPlaces, segment);
    if (sign * read(weights, read(unitOf, place)) <= 0) continue;
    for (let at = read(segmentStarts, segment); read(words, at) !== SEPARATOR; at++) {
      if (read(slots, read(words, at)) !== 0) inline.always(append(at, place));
    }
  }
}

function findWanted(node: Node, reach: i32, support: u32, barred: i32): Node | null {
  const text = words;
  const byWord = tallies;
  const firstStamp = takeStamps(node.split - node.from);
  let stamp = firstStamp - 1;
  let branches: Node | null = null;
  let lastUnit = -1;
  let work = 0;
  let at = 0;
  for (let match = node.from; match < node.split; match += MATCH_BYTES) {
    const unit = read(unitOf, load<i32>(match, 4));
    const weight = read(weights, unit);
    stamp += <i64>(unit !== lastUnit);
    lastUnit = unit;
    const first = load<i32>(match) + 1;
    at = max(at, first);
    work -= at;
    for (; at <= first + reach; at++) {
      const word = read(text, at);
      if (word === SEPARATOR) break;
      if (!tallyAt(byWord, word).add(weight, stamp, firstStamp, support)) continue;
      if (read(flags, word) & barred) continue;
      write(slots, word, 1);
      branches = prependNode(word, 0, branches);
    }
    work += at + 1;
  }
  for (let each: Node | null = branches; each; each = after(each))
    each.positive = tallyAt(byWord, each.word).support;
  spend(work);
  return branches;
}

/** Lists and counts the wanted words in the windows of some matches. Returns the end of the list. */
function collect(from: usize, to: usize, reach: i32, start: usize): usize {
  const text = words;
  const wanted = slots;
  let end = start;
  let work = 0;
  let at = 0;
  for (let match = from; match < to; match += MATCH_BYTES) {
    const first = load<i32>(match) + 1;
    const place = load<i32>(match, 4);
    at = max(at, first);
    work -= at;
    for (; at <= first + reach; at++) {
      const word = read(text, at);
      if (word === SEPARATOR) break;
      // Written whether wanted or not, which spares a branch that would often be guessed wrongly.
      store<i32>(end, at);
      store<i32>(end, place, 4);
      end += MATCH_BYTES * <usize>(read(wanted, word) !== 0);
    }
    work += at + 1;
  }
  for (let match = start; match < end; match += MATCH_BYTES) {
    const word = read(text, load<i32>(match));
    write(wanted, word, read(wanted, word) + 1);
  }
  spend(work);
  return end;
}

function makeRoom(branches: Node | null): void {
  for (let node: Node | null = branches; node; node = after(node)) {
    node.from = claim(MATCH_BYTES * (read(slots, node.word) - 1));
    write(slots, node.word, <i32>node.from);
  }
}

function distribute(from: usize, to: usize): void {
  for (let match = from; match < to; match += MATCH_BYTES) {
    inline.always(append(load<i32>(match), load<i32>(match, 4)));
  }
}

function append(position: i32, place: i32): void {
  const word = read(words, position);
  const match = <usize>read(slots, word);
  store<i32>(match, position);
  store<i32>(match, place, 4);
  write(slots, word, <i32>(match + MATCH_BYTES));
}

function markSplits(branches: Node | null): void {
  for (let node: Node | null = branches; node; node = after(node))
    node.split = read(slots, node.word);
}

/** Weighs each branch's negatives, and frees its slot. */
function finish(branches: Node | null): void {
  for (let node: Node | null = branches; node; node = after(node)) {
    node.to = read(slots, node.word);
    write(slots, node.word, 0);
    let negative = 0;
    for (let match = node.split, last = -1; match < node.to; match += MATCH_BYTES) {
      const unit = read(unitOf, load<i32>(match, 4));
      negative -= read(weights, unit) * <i32>(unit !== last);
      last = unit;
    }
    node.negative = negative;
  }
}
