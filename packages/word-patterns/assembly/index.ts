// The twin of src/walks/split-merge.ts, which explains the walk. An instance does one search.
import { flags, HIDDEN, STOP } from './ground';
import {
  allows,
  floorFor,
  hasRefused,
  isProductive,
  offer,
  scoreOf,
  spent,
  supportFor,
} from './judge';
import { read, releaseFrom, top } from './memory';
import { after, type Node, sortByScore } from './node';
import { firstWords, nextWords, openScatter, wordScoreOf } from './scatter';
import { growTags, openTags } from './tags';

export { setContexts, setText, setUnits } from './ground';
export { hasRefused, openJudge, setThreshold, spent } from './judge';
export { claimNumbers } from './memory';

const WORK_PER_NODE = 100;

export let hasReachedShape = false;
export let rootCount = 0;
export let rootsVisited = 0;

let gap = 0;
let mostWords = 0;
let hasTags = false;
let round = 0;
let roots: Node | null = null;
let waiting: Node | null = null;

/** Call it last of all that sets a search up. */
export function openSearch(
  widestGap: i32,
  longestPhrase: i32,
  mostTags: i32,
  distinctTags: i32,
): void {
  gap = widestGap;
  mostWords = longestPhrase;
  hasTags = mostTags > 0;
  openScatter();
  openTags(mostTags, distinctTags);
}

export function begin(phrases: i32): void {
  round = phrases;
  hasReachedShape = false;
  rootsVisited = 0;
  if (round === 1) {
    adopt(null, firstWords(supportFor(1, 0)), true);
    roots = waiting;
  }
  rootCount = 0;
  let last: Node | null = null;
  for (let root: Node | null = roots; root; root = after(root)) {
    if (<u32>root.positive >= supportBelow(root)) {
      rootCount++;
      last = root;
    } else if (last) last.next = root.next;
    else roots = root.next;
  }
  waiting = roots;
}

/** Visits nodes until so much work is spent, or some is refused. Returns false when the round has none left. */
export function walk(until: f64): bool {
  for (let node: Node | null = waiting; node; node = waiting) {
    waiting = node.next;
    if (!node.parent) rootsVisited++;
    if (<u32>node.positive >= supportBelow(node) && allows(WORK_PER_NODE)) {
      releaseFrom(node.stackTop);
      expand(node);
    }
    if (spent >= until || hasRefused) return true;
  }
  return false;
}

function expand(node: Node): void {
  const hasShape = node.phraseCount === round;
  if (hasShape) hasReachedShape = true;
  if (node.phraseLength < mostWords) {
    adopt(node, nextWords(node, 0, supportBelow(node), HIDDEN), false);
  }
  if (read(flags, node.word) & STOP) return;
  if (!hasShape) adopt(node, nextWords(node, gap, supportBelow(node), HIDDEN | STOP), true);
  else if (hasTags) growTags(node);
}

function supportBelow(node: Node): u32 {
  return supportFor(node.size + 1, max(node.score, node.partScore));
}

/** Completes the branches, offers them, and leaves them waiting with the best on top. */
function adopt(parent: Node | null, branches: Node | null, opensPhrase: bool): void {
  if (!branches) return;
  let count = 0;
  for (let node: Node | null = branches; node; node = after(node), count++) {
    complete(node, parent, opensPhrase);
  }
  const best = sortByScore(branches, count);
  let last = best;
  for (let node: Node | null = best; node; node = after(node)) {
    const isCandidate = node.phraseCount === round && !(read(flags, node.word) & STOP);
    if (isCandidate && node.score >= floorFor(node.size, node.partScore))
      offer(node, 0, 0, node.score);
    last = node;
  }
  last.next = waiting;
  waiting = best;
}

function complete(node: Node, parent: Node | null, opensPhrase: bool): void {
  node.parent = parent;
  node.size = parent ? parent.size + 1 : 1;
  node.phraseCount = parent ? parent.phraseCount + <i32>opensPhrase : 1;
  node.phraseLength = parent && !opensPhrase ? parent.phraseLength + 1 : 1;
  node.score = scoreOf(node.positive, node.negative);
  node.partScore = 0;
  if (parent && isProductive()) {
    node.partScore = max(max(parent.score, parent.partScore), wordScoreOf(node.word));
  }
  node.stackTop = top;
}
