// Sheets can be most of a page. This finds the few rules that src/parse/style-sheets.ts need see.
import { allocate, CHAR, charAt, release } from './memory';
import type { Element, Text } from './nodes';

const MOST_SHEETS = 1024;
const CLOSING_BRACE: u32 = 0x7d;
const sheets = memory.data(4 * MOST_SHEETS, 4);
let count = 0;

export function forgetSheets(): void {
  count = 0;
}

export function noteSheet(element: Element): void {
  if (count < MOST_SHEETS) store<Element>(sheets + 4 * count, element);
  count++;
}

/** Gives the address of a count and as many offsets, the start and end of each rule; or 0 if unsure. */
export function writeRules(source: usize): usize {
  if (count > MOST_SHEETS) return 0;
  const header = allocate(4);
  for (let place = 0; place < count; place++) {
    const text = changetype<Text>(load<Element>(sheets + 4 * place).first);
    if (!text) continue;
    if (text.name || text.next || text.hasReference) return 0;
    writeRulesIn(text, source);
  }
  store<u32>(header, ((allocate(0) - header) / 4 - 1) as u32);
  release(header);
  return header;
}

function writeRulesIn(text: Text, source: usize): void {
  for (let at = text.start; at < text.end; ) {
    const hints = inline.always(hintsAt(at));
    at += CHAR * (hints ? ctz(hints) : 16);
    if (!hints || at >= text.end) continue;
    let start = at;
    while (start > text.start && charAt(start - CHAR) !== CLOSING_BRACE) start -= CHAR;
    while (at < text.end && charAt(at) !== CLOSING_BRACE) at += CHAR;
    at += CHAR;
    const record = allocate(8);
    store<u32>(record, ((start - source) / CHAR) as u32);
    store<u32>(record, ((min(at, text.end) - source) / CHAR) as u32, 4);
  }
}

/** A bit for each of 16 places where three letters of a telling property or value begin. */
function hintsAt(at: usize): i32 {
  const a = inline.always(lowerCaseAt(at));
  const b = inline.always(lowerCaseAt(at + CHAR));
  const c = inline.always(lowerCaseAt(at + 2 * CHAR));
  let found = inline.always(spell(a, b, c, 0x75_67_68)); // line-thro[ugh]
  found = v128.or(found, inline.always(spell(a, b, c, 0x6c_2d_61))); // vertica[l-a]lign
  found = v128.or(found, inline.always(spell(a, b, c, 0x74_2d_70))); // font-varian[t-p]osition
  found = v128.or(found, inline.always(spell(a, b, c, 0x65_6c_61))); // r[ela]tive
  found = v128.or(found, inline.always(spell(a, b, c, 0x65_2d_73))); // whit[e-s]pace
  found = v128.or(found, inline.always(spell(a, b, c, 0x79_6d_62))); // S[ymb]ol
  return i8x16.bitmask(v128.or(found, inline.always(spell(a, b, c, 0x6e_67_73)))); // Wingdi[ngs]
}

function lowerCaseAt(at: usize): v128 {
  return v128.or(i8x16.narrow_i16x8_u(v128.load(at), v128.load(at, 16)), i8x16.splat(0x20));
}

function spell(a: v128, b: v128, c: v128, letters: i32): v128 {
  const first = i8x16.eq(a, i8x16.splat((letters >> 16) as i8));
  const second = i8x16.eq(b, i8x16.splat((letters >> 8) as i8));
  return v128.and(v128.and(first, second), i8x16.eq(c, i8x16.splat(letters as i8)));
}
