import { claim } from './memory';

/**
 * The positive weight of one word or tag. Each unit gets a new stamp, above all before it, so a
 * tally counts a unit once, and needs no clearing between two counts.
 */
@unmanaged
export class Tally {
  stamp: i64;
  support: i32;

  /** Counts a unit in, without a branch. Returns whether that has just made the support `needed`. */
  @inline
  add(weight: i32, stamp: i64, firstStamp: i64, needed: u32): bool {
    const before = this.support & <i32>((firstStamp - 1 - this.stamp) >> 63);
    const after = before + (weight & <i32>((this.stamp - stamp) >> 63));
    this.stamp = stamp;
    this.support = after;
    return needed - 1 - before < <u32>(after - before);
  }
}

const TALLY_BITS: usize = 4;
let nextStamp: i64 = 1;

/** Reserves stamps above every one so far, and returns the first. */
export function takeStamps(count: usize): i64 {
  nextStamp += count;
  return nextStamp - count;
}

export function claimTallies(count: i32): usize {
  return claim((<usize>count) << TALLY_BITS);
}

export function tallyAt(tallies: usize, index: i32): Tally {
  return changetype<Tally>(tallies + ((<usize>index) << TALLY_BITS));
}
