// Which patterns can enter the result, as in src/search/ranking.ts, and how much work is left.
import * as host from './host';
import { claimNumbers, read, releaseFrom, write } from './memory';
import type { Node } from './node';

const CACHE_BITS = 12;
const GOLDEN_GAMMA: u32 = 0x9e3779b9;

/** In positions examined. */
export let spent: f64 = 0;
export let hasRefused = false;
let budget: f64 = 0;

/** A pattern must beat its parts by this many per cent of their score. Negative if it need not. */
let margin: f64 = -1;
/** The least score that can enter the list, and the size above which a pattern needs one more. */
let leastScore = 1;
let largestTie = i32.MAX_VALUE;

// Calls to the host are dear, and the same few are made again and again.
let scoreCache: usize = 0;
let supportCache: usize = 0;

export function openJudge(mostWork: f64, percent: f64): void {
  budget = mostWork;
  margin = percent;
  scoreCache = claimNumbers(3 << CACHE_BITS);
  supportCache = claimNumbers(2 << CACHE_BITS);
}

export function setThreshold(score: i32, size: i32): void {
  leastScore = score;
  largestTie = size;
}

export function isProductive(): bool {
  return margin >= 0;
}

export function spend(work: i32): void {
  spent += work;
}

/** Asks for leave to do a step, and charges for it. */
export function allows(work: i32): bool {
  if (spent >= budget) hasRefused = true;
  else spent += work;
  return !hasRefused;
}

/** The least score that can enter, for a pattern of this size with a part that scores so much. */
export function floorFor(size: i32, partScore: i32): i32 {
  const floor = leastScore + <i32>(size > largestTie);
  if (margin < 0) return floor;
  return max(
    floor,
    <i32>min<f64>(Math.floor(((100 + margin) * partScore) / 100) + 1, i32.MAX_VALUE),
  );
}

/** The least positive weight that such a pattern must match. It can be 2^31, so compare it unsigned. */
export function supportFor(size: i32, partScore: i32): u32 {
  const floor = floorFor(size, partScore);
  const entry = 2 * slotOf(floor);
  if (read(supportCache, entry) !== floor) {
    write(supportCache, entry, floor);
    write(supportCache, entry + 1, host.supportFor(floor));
  }
  return read(supportCache, entry + 1);
}

export function scoreOf(positive: i32, negative: i32): i32 {
  const entry = 3 * slotOf(positive * GOLDEN_GAMMA + negative);
  if (read(scoreCache, entry) !== positive || read(scoreCache, entry + 1) !== negative) {
    write(scoreCache, entry, positive);
    write(scoreCache, entry + 1, negative);
    write(scoreCache, entry + 2, host.scoreOf(positive, negative));
  }
  return read(scoreCache, entry + 2);
}

function slotOf(key: u32): i32 {
  return (key * GOLDEN_GAMMA) >> (32 - CACHE_BITS);
}

export function offer(last: Node, tags: usize, tagCount: i32, score: i32): void {
  const pattern = claimNumbers(tagCount + last.size);
  memory.copy(pattern, tags, 4 * tagCount);
  for (let node: Node | null = last; node; node = node.parent) {
    write(pattern, tagCount + node.size - 1, node.phraseLength === 1 ? -node.word : node.word);
  }
  spent = host.offer(pattern, tagCount, last.size, score, spent);
  releaseFrom(pattern);
}
