// The twin of src/walks/tags.ts, which explains it. A pair is a unit and a cursor into its context.
import { contextOf, SEPARATOR, tags, tagsLength, unitOf, weights } from './ground';
import { allows, floorFor, offer, scoreOf, spend, supportFor } from './judge';
import { claim, claimNumbers, read, releaseFrom, top, write } from './memory';
import { MATCH_BYTES, type Node } from './node';
import { claimTallies, takeStamps, tallyAt } from './tally';

const PAIR_BYTES: usize = 8;

let mostTags = 0;
let tallies: usize = 0;
/** By context: one more than the latest unit that was paired with it for this node, or 0. */
let pairedUnits: usize = 0;
/** The tags being tried. */
let prefix: usize = 0;

export function openTags(most: i32, distinctTags: i32): void {
  mostTags = most;
  tallies = claimTallies(distinctTags);
  pairedUnits = claimNumbers(tagsLength);
  prefix = claimNumbers(tagsLength);
}

export function growTags(node: Node): void {
  const pairs = claim(node.split - node.from);
  let end = pairs;
  for (let match = node.from; match < node.split; match += MATCH_BYTES) {
    const unit = read(unitOf, load<i32>(match, 4));
    const context = read(contextOf, load<i32>(match, 4));
    store<i32>(end, unit);
    store<i32>(end, context, 4);
    end += PAIR_BYTES * <usize>(read(pairedUnits, context) !== unit + 1);
    write(pairedUnits, context, unit + 1);
  }
  for (let pair = pairs; pair < end; pair += PAIR_BYTES) write(pairedUnits, load<i32>(pair, 4), 0);
  spend(2 * <i32>((node.split - node.from) / MATCH_BYTES));
  descend(node, 0, pairs, end, max(node.score, node.partScore));
  releaseFrom(pairs);
}

/** Tries each tag after a prefix of `depth` tags, which has these pairs. */
function descend(node: Node, depth: i32, from: usize, to: usize, inherited: i32): void {
  const size = node.size + depth + 1;
  const branches = top;
  claimBranches(from, to, supportFor(size, inherited));
  const end = top;
  for (let branch = branches; branch < end && allows(<i32>((to - from) >> 2)); branch += 8) {
    const tag = load<i32>(branch);
    const positive = load<i32>(branch, 4);
    write(prefix, depth, tag);
    const score = scoreIfAtLeast(floorFor(size, inherited), positive, node, depth + 1);
    if (score > 0) offer(node, prefix, depth + 1, score);
    const best = max(inherited, score);
    if (depth + 1 < mostTags && <u32>positive >= supportFor(size + 1, best)) {
      descend(node, depth + 1, end, project(from, to, tag, claim(to - from)), best);
      releaseFrom(end);
    }
  }
}

/** Pushes each tag that has enough support, with that support. */
function claimBranches(from: usize, to: usize, support: u32): void {
  const branches = top;
  const firstStamp = takeStamps(to - from);
  let stamp = firstStamp - 1;
  let work = 0;
  for (let pair = from, lastUnit = -1; pair < to; pair += PAIR_BYTES) {
    const unit = load<i32>(pair);
    stamp += <i64>(unit !== lastUnit);
    lastUnit = unit;
    for (let at = load<i32>(pair, 4); read(tags, at) !== SEPARATOR; at++, work++) {
      const tag = read(tags, at);
      if (tallyAt(tallies, tag).add(read(weights, unit), stamp, firstStamp, support)) {
        store<i32>(claim(8), tag);
      }
    }
  }
  for (let branch = branches; branch < top; branch += 8) {
    store<i32>(branch, tallyAt(tallies, load<i32>(branch)).support, 4);
  }
  spend(work);
}

/** Lists the pairs that have the tag, with their cursors moved past it. Returns the end of the list. */
function project(from: usize, to: usize, tag: i32, end: usize): usize {
  for (let pair = from; pair < to; pair += PAIR_BYTES) {
    let at = load<i32>(pair, 4);
    while (read(tags, at) !== tag && read(tags, at) !== SEPARATOR) at++;
    if (read(tags, at) === SEPARATOR || read(tags, at + 1) === SEPARATOR) continue;
    store<i32>(end, load<i32>(pair));
    store<i32>(end, at + 1, 4);
    end += PAIR_BYTES;
  }
  return end;
}

function scoreIfAtLeast(floor: i32, positive: i32, node: Node, tagCount: i32): i32 {
  let checkpoint: u32 = 0;
  let negative = 0;
  let counted = -1;
  let match = node.split;
  for (; match < node.to; match += MATCH_BYTES) {
    const unit = read(unitOf, load<i32>(match, 4));
    if (unit === counted || !hasPrefix(read(contextOf, load<i32>(match, 4)), tagCount)) continue;
    counted = unit;
    negative -= read(weights, unit);
    if (<u32>negative < checkpoint) continue;
    if (scoreOf(positive, negative) < floor) break;
    checkpoint = negative + (negative >> 1);
  }
  spend(2 * <i32>((match - node.split) / MATCH_BYTES));
  const score = match === node.to ? scoreOf(positive, negative) : 0;
  return score >= floor ? score : 0;
}

function hasPrefix(context: i32, tagCount: i32): bool {
  let found = 0;
  for (let at = context; found < tagCount && read(tags, at) !== SEPARATOR; at++) {
    found += <i32>(read(tags, at) === read(prefix, found));
  }
  return found === tagCount;
}
