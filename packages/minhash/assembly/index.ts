// The SIMD twins of `findMinimaPlainly` and `countDifferences` in src. The caller lays out memory; arguments are byte addresses.

export { addSketch, findAgreeing, findCandidates, matchesAt, openShelf, recordAt } from './shelf';

/** Reads and writes 16 positions at a time, so both arrays need room for `count` rounded up. */
export function findMinima(
  members: usize,
  membersEnd: usize,
  multipliers: usize,
  minima: usize,
  count: usize,
): void {
  for (let offset: usize = 0; offset < count * 4; offset += 64) {
    const factor0 = v128.load(multipliers + offset, 0);
    const factor1 = v128.load(multipliers + offset, 16);
    const factor2 = v128.load(multipliers + offset, 32);
    const factor3 = v128.load(multipliers + offset, 48);
    let least0 = v128.load(minima + offset, 0);
    let least1 = v128.load(minima + offset, 16);
    let least2 = v128.load(minima + offset, 32);
    let least3 = v128.load(minima + offset, 48);
    for (let member = members; member < membersEnd; member += 8) {
      const low = v128.load32_splat(member, 0);
      const high = v128.load32_splat(member, 4);
      least0 = i32x4.min_u(least0, i32x4.add(i32x4.mul(low, factor0), high));
      least1 = i32x4.min_u(least1, i32x4.add(i32x4.mul(low, factor1), high));
      least2 = i32x4.min_u(least2, i32x4.add(i32x4.mul(low, factor2), high));
      least3 = i32x4.min_u(least3, i32x4.add(i32x4.mul(low, factor3), high));
    }
    v128.store(minima + offset, least0, 0);
    v128.store(minima + offset, least1, 16);
    v128.store(minima + offset, least2, 32);
    v128.store(minima + offset, least3, 48);
  }
}

/** Both sketches are padded with zeros to `byteLength`, a multiple of 16. */
export function countDifferences(a: usize, b: usize, byteLength: usize, tops: i32, rest: i32): i32 {
  const topBits = i32x4.splat(tops);
  const lowerBits = i32x4.splat(rest);
  let sums = i32x4.splat(0);
  for (let offset: usize = 0; offset < byteLength; offset += 16) {
    const changed = v128.xor(v128.load(a + offset), v128.load(b + offset));
    const carried = i32x4.add(v128.and(changed, lowerBits), lowerBits);
    const counts = i8x16.popcnt(v128.and(v128.or(carried, changed), topBits));
    sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(counts)));
  }
  const left = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
  return left + i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3);
}
