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

/** Writes what waits to go before the next text. */
function makeRoom(bytes: usize): usize {
  if (!atLineStart && separator !== NONE) store<u16>(allocate(CHAR), separator);
  for (; cellsBegun > 1; cellsBegun--) store<u16>(allocate(CHAR), TAB);
  cellsBegun = 0;
  separator = NONE;
  return allocate(bytes);
}
