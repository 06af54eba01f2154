// The twin of src/text-layout.ts. Its output grows at the top of the arena.
import { isSpace, LINE_FEED } from '../parser/characters';
import { allocate, CHAR, charAt, release } from '../parser/memory';

const NONE: u32 = 0;
const TAB: u32 = 0x09;
const RETURN: u32 = 0x0d;
const SPACE: u32 = 0x20;

let outputStart: usize = 0;
let separator = NONE;
let atLineStart = true;
let cellsBegun = 0;
let isBreakSoft = false;

export function startLayout(): usize {
  outputStart = allocate(0);
  separator = NONE;
  atLineStart = true;
  cellsBegun = 0;
  isBreakSoft = false;
  return outputStart;
}

export function laidOutLength(): i32 {
  return ((allocate(0) - outputStart) / CHAR) as i32;
}

/** The character that more text would touch, or 0. */
export function touching(): u32 {
  const end = allocate(0);
  return separator === NONE && end > outputStart ? charAt(end - CHAR) : 0;
}

export function write(start: usize, end: usize, isVerbatim: bool): void {
  if (start === end) return;
  if (!isVerbatim) flow(start, end);
  else {
    memory.copy(makeRoom(end - start), start, end - start);
    atLineStart = charAt(end - CHAR) === LINE_FEED;
  }
}

export function breakCell(columns: i32): void {
  if (separator !== LINE_FEED || isBreakSoft) separator = TAB;
  cellsBegun += columns;
}

export function breakParagraph(): void {
  if (cellsBegun > 0 || separator === LINE_FEED) return;
  separator = LINE_FEED;
  isBreakSoft = true;
}

export function breakLine(): void {
  separator = LINE_FEED;
  isBreakSoft = false;
  cellsBegun = 0;
}

function collapses(code: u32): bool {
  return code <= SPACE && (isSpace(code) || code === RETURN);
}

function flow(start: usize, end: usize): void {
  let at = start;
  while (at < end && collapses(charAt(at))) at += CHAR;
  if (at > start && separator === NONE) separator = SPACE;
  if (at === end) return;
  let to = makeRoom(end - at);
  let followsSpace = false;
  for (; at < end; at += CHAR) {
    if (!followsSpace) {
      const tidy = copyTidy(at, end, to);
      at += tidy;
      to += tidy;
    }
    const code = charAt(at);
    const isBlank = collapses(code);
    store<u16>(to, isBlank ? SPACE : code);
    if (!isBlank || !followsSpace) to += CHAR;
    followsSpace = isBlank;
  }
  if (followsSpace) separator = SPACE;
  release(followsSpace ? to - CHAR : to);
  atLineStart = false;
}

/** Copies, eight characters at a time, what has only single spaces. It stops short of the last. */
function copyTidy(start: usize, end: usize, to: usize): usize {
  const spaces = i16x8.splat(SPACE as i16);
  let bytes: usize = 0;
  for (; start + bytes + 16 < end; bytes += 16) {
    const chars = v128.load(start + bytes);
    const precedeBlank = i16x8.le_u(v128.load(start + bytes, 2), spaces);
    const doubled = v128.and(i16x8.eq(chars, spaces), precedeBlank);
    const untidy = i16x8.bitmask(v128.or(i16x8.lt_u(chars, spaces), doubled));
    v128.store(to + bytes, chars);
    if (untidy !== 0) return bytes + (ctz(untidy) as usize) * CHAR;
  }
  return bytes;
}

/** Writes what waits to go before the next text. */
function makeRoom(bytes: usize): usize {
  if (!atLineStart && separator !== NONE) store<u16>(allocate(CHAR), separator);
  for (; cellsBegun > 1; cellsBegun--) store<u16>(allocate(CHAR), TAB);
  cellsBegun = 0;
  separator = NONE;
  return allocate(bytes);
}
