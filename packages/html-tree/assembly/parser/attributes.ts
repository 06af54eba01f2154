import { allocate, areSame, CHAR, charAt, giveUp, release } from './memory';
import { type Name, named } from './names';

@unmanaged
export class Attribute {
  name!: Name;
  /** Of its value. */
  start!: usize;
  end!: usize;
  hasReference!: u32;
}

/** Its attributes follow it. Elements with the same attributes mostly share one list. */
@unmanaged
export class AttributeList {
  count!: i32;
  /** Does not depend on the attributes' order. */
  hash!: u32;
  hasReference!: u32;
  /** Its number in the output, or 0 until it is written, and whether that was with SVG's spelling. */
  number!: i32;
  isSvg!: u32;
}

const RECENT: u32 = 1024;
const recent = memory.data(4 * (RECENT as i32), 4);
/** The caller could not assign the first, and the second has capitals in a formula. */
const PROTO = named('__proto__');
const DEFINITION_URL = named('definitionurl');
let tagNumber: u64 = 0;

export function forgetLists(): void {
  memory.fill(recent, 0, 4 * RECENT);
}

export function attributeAt(list: AttributeList, place: i32): Attribute {
  const first = changetype<usize>(list) + offsetof<AttributeList>();
  return changetype<Attribute>(first + place * offsetof<Attribute>());
}

export function findAttribute(list: AttributeList | null, name: Name): Attribute | null {
  if (!list) return null;
  for (let place = 0; place < list.count; place++)
    if (attributeAt(list, place).name === name) return attributeAt(list, place);
  return null;
}

/** Nothing else may be allocated until the list has ended. */
export function startList(): AttributeList {
  const list = changetype<AttributeList>(allocate(offsetof<AttributeList>()));
  list.count = list.number = 0;
  list.hash = list.hasReference = 0;
  tagNumber++;
  return list;
}

/** The first of a name counts. */
export function addAttribute(
  list: AttributeList,
  name: Name,
  start: usize,
  end: usize,
  hasReference: u32,
): void {
  if (name.lastTag === tagNumber) return;
  if (name === PROTO || name === DEFINITION_URL) giveUp();
  name.lastTag = tagNumber;
  const attribute = changetype<Attribute>(allocate(offsetof<Attribute>()));
  attribute.name = name;
  attribute.start = start;
  attribute.end = end;
  attribute.hasReference = hasReference;
  list.count++;
  list.hasReference |= hasReference;
  list.hash += hashOf(name, start, end);
}

/** Gives an equal list of this page in place of the new one, if it remembers any. */
export function endList(list: AttributeList): AttributeList {
  const slot = recent + 4 * (list.hash % RECENT);
  const known = load<AttributeList | null>(slot);
  if (known && areWrittenAlike(known, list)) {
    release(changetype<usize>(list));
    return known;
  }
  store<AttributeList>(slot, list);
  return list;
}

const MOST_MERGED = 256;

/** A second `html` or `body` tag adds the attributes that the first lacks. */
export function mergeLists(
  first: AttributeList | null,
  second: AttributeList | null,
): AttributeList | null {
  if (!first) return second;
  if (!second) return first;
  if (first.count > MOST_MERGED) giveUp();
  const merged = startList();
  addAll(merged, first);
  addAll(merged, second);
  return endList(merged);
}

/** Whether two lists have the same names and values, in any order and however they are escaped. */
export function areEqual(a: AttributeList | null, b: AttributeList | null): bool {
  if (a === b) return true;
  if (!a || !b || a.count !== b.count) return false;
  if (areWrittenAlike(a, b)) return true;
  if (a.hash === b.hash || a.hasReference || b.hasReference) giveUp();
  return false;
}

function addAll(list: AttributeList, from: AttributeList): void {
  for (let place = 0; place < from.count; place++) {
    const own = attributeAt(from, place);
    addAttribute(list, own.name, own.start, own.end, own.hasReference);
  }
}

function areWrittenAlike(a: AttributeList, b: AttributeList): bool {
  if (a.hash !== b.hash || a.count !== b.count) return false;
  for (let place = 0; place < a.count; place++) {
    const own = attributeAt(a, place);
    const other = attributeAt(b, place);
    const bytes = own.end - own.start;
    if (own.name !== other.name || other.end - other.start !== bytes) return false;
    if (!areSame(own.start, other.start, bytes)) return false;
  }
  return true;
}

const MIXER: u64 = ((0x9e3779b9 as u64) << 32) | 0x7f4a7c15;

export function hashOf(name: Name, start: usize, end: usize): u32 {
  let hash = ((name.number + 1) as u64) * MIXER;
  let at = start;
  for (; at + 8 <= end; at += 8) hash = (rotl(hash, 29) ^ load<u64>(at)) * MIXER;
  for (; at < end; at += CHAR) hash = (rotl(hash, 29) ^ charAt(at)) * MIXER;
  return (hash >> 32) as u32;
}
