// Saved sketches depend on every constant in this file. Changing one needs a new format version.
import { MinHashError } from './errors.js';

/** The value at a position that no member has reached. */
export const EMPTY = 0xffff_ffff;

/** 2^32 divided by the golden ratio: its multiples spread evenly. */
const GOLDEN_GAMMA = 0x9e3779b9 | 0;

/** MurmurHash3's finaliser: a bijection in which each input bit flips half of the output bits. */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** The `index`-th number of the pseudo-random stream that `key` names. */
export function draw(key: number, index: number): number {
  return mix((key + Math.imul(index + 1, GOLDEN_GAMMA)) | 0);
}

/** Reads 32 bits as a fraction strictly between 0 and 1. */
export function toFraction(bits: number): number {
  return ((bits >>> 0) + 0.5) / 2 ** 32;
}

/** A set's member: a token or a token's id. The number 1 and the string '1' are different. */
export type Member = string | number;

/** A 64-bit hash for each member, as two neighbouring 32-bit halves. */
export type MemberHashes = Int32Array;

/** Allocating costs as much as hashing a short text, so all but large sets share one buffer. */
const shared = new Int32Array(1 << 14);

/** Room for the hashes of `count` members, valid until the next call. */
export function borrowHashes(count: number): MemberHashes {
  return 2 * count <= shared.length ? shared.subarray(0, 2 * count) : new Int32Array(2 * count);
}

/** The result is borrowed: see `borrowHashes`. */
export function hashMembers(members: Iterable<Member>): MemberHashes {
  assertList(members, 'a list of members. Split a text into words first');
  // Drained before the buffer is borrowed, since a generator may itself make sketches.
  const list: readonly Member[] = Array.isArray(members) ? members : [...members];
  const hashes = borrowHashes(list.length);
  for (let i = 0; i < list.length; i++) {
    const member = list[i];
    if (typeof member === 'string') hashText(member, 0, member.length, hashes, i);
    else hashInteger(member, hashes, i);
  }
  return hashes;
}

export function assertList(value: Iterable<unknown>, expected: string): void {
  if (typeof value !== 'string' && typeof value?.[Symbol.iterator] === 'function') return;
  throw new MinHashError('invalid-member', `Expected ${expected}.`);
}

/** Hashes `text.slice(start, end)` into a slot, two code units a step, without making the slice. */
export function hashText(
  text: string,
  start: number,
  end: number,
  hashes: MemberHashes,
  slot: number,
): void {
  let low = 0x243f6a88;
  let high = 0x13198a2e;
  for (let at = start; at < end; at += 2) {
    const units = text.charCodeAt(at) | (at + 1 < end ? text.charCodeAt(at + 1) << 16 : 0);
    low = Math.imul(low ^ units, 0xcc9e2d51);
    low ^= low >>> 15;
    high = Math.imul(high + units, 0x27d4eb2f);
    high ^= high >>> 13;
  }
  finish(low, high ^ (end - start), hashes, slot);
}

function hashInteger(member: number, hashes: MemberHashes, slot: number): void {
  if (!Number.isSafeInteger(member)) {
    const message = `A member must be a string or a whole number, not ${String(member)}.`;
    throw new MinHashError('invalid-member', message);
  }
  finish(mix(member ^ 0x299f31d0), Math.floor(member / 2 ** 32) ^ 0x082efa98, hashes, slot);
}

function finish(low: number, high: number, hashes: MemberHashes, slot: number): void {
  const mixed = mix((low + high) | 0);
  hashes[2 * slot] = mixed;
  hashes[2 * slot + 1] = mix(high ^ mixed);
}
