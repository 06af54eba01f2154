import { toLowerCase } from './characters';
import { areSame, CHAR, charAt, giveUp } from './memory';

/** A name of tags or attributes. Each exists once, and outlives the page. */
@unmanaged
export class Name {
  /** First, since the caller reads them. */
  number!: i32;
  bytes!: usize;
  chars!: usize;
  nextInBucket!: Name | null;
  /** What the standard says of HTML elements of this name: see tags.ts. */
  kinds!: u32;
  rule!: i32;
  /** Bits of `Trait`, once the host has been asked. */
  traits!: u32;
  /** How it is spelled in a drawing, if that has capitals. */
  svgTag!: Name | null;
  svgAttribute!: Name | null;
  /** How many HTML elements of this name are open. */
  openCount!: i32;
  /** The number of the last tag that had an attribute of this name. */
  lastTag!: u64;
}

const BUCKETS: u32 = 4096;
const POOL_BYTES: usize = 1 << 19;
/** Keeps a page of names that collide from taking quadratic time. */
const LONGEST_CHAIN = 32;

const buckets = memory.data(4 * (BUCKETS as i32), 8);
const pool = memory.data(POOL_BYTES as i32, 8);
let free = pool;
let count = 0;

/** The name that some text spells, in lower case unless it `keepsCase`. */
export function nameOf(start: usize, end: usize, keepsCase: bool = false): Name {
  const bytes = end - start;
  const fresh = changetype<Name>(free);
  const chars = free + offsetof<Name>();
  if (chars + bytes + 8 + offsetof<Name>() > pool + POOL_BYTES) giveUp();
  let hash: u32 = 0;
  for (let at: usize = 0; at < bytes; at += CHAR) {
    const code = keepsCase ? charAt(start + at) : toLowerCase(charAt(start + at));
    store<u16>(chars + at, code);
    hash = hash * 31 + code;
  }
  const bucket = buckets + 4 * (hash % BUCKETS);
  let name = load<Name | null>(bucket);
  for (let chain = 0; name; chain++) {
    if (name.bytes === bytes && areSame(name.chars, chars, bytes)) return name;
    if (chain === LONGEST_CHAIN) giveUp();
    name = name.nextInBucket;
  }
  fresh.number = count++;
  fresh.bytes = bytes;
  fresh.chars = chars;
  fresh.nextInBucket = load<Name | null>(bucket);
  store<Name>(bucket, fresh);
  // The longer names that were looked up have left characters where the next one's fields go.
  free = (chars + bytes + 7) & ~7;
  memory.fill(free, 0, offsetof<Name>());
  return fresh;
}

export function named(text: string): Name {
  const start = changetype<usize>(text);
  return nameOf(start, start + (text.length as usize) * CHAR);
}

/** Calls `visit` with each word of a list, in lower case and as it is written. */
export function forEachName(list: string, visit: (name: Name, written: Name) => void): void {
  const end = changetype<usize>(list) + (list.length as usize) * CHAR;
  let start = changetype<usize>(list);
  for (let at = start; at <= end; at += CHAR) {
    if (at < end && charAt(at) > 0x20) continue;
    if (at > start) visit(nameOf(start, at), nameOf(start, at, true));
    start = at + CHAR;
  }
}
