// Takes text to the layout: decoded, and with what is raised or lowered held as in src/text-marks.ts.
import { decode, spellHeld } from '../host';
import { AMPERSAND, startsWith } from '../parser/characters';
import { allocate, CHAR, charAt } from '../parser/memory';
import type { Name } from '../parser/names';
import type { Text } from '../parser/nodes';
import { SUP } from '../parser/tags';
import { touching, write } from './layout';

/** No text grows by more when it is decoded or spelt. */
const SPARE_BYTES: usize = 32;

/** Each has room for the whole page. */
let decoded: usize = 0;
let held: usize = 0;
let heldEnd: usize = 0;
let heldScript: Name | null = null;

export function startPieces(pageBytes: usize): void {
  decoded = allocate(pageBytes + SPARE_BYTES);
  held = heldEnd = allocate(pageBytes + SPARE_BYTES);
}

export function addNode(text: Text, script: Name | null, isVerbatim: bool): void {
  if (text.hasReference) addPiece(decoded, decodeText(text), script, isVerbatim);
  else addPiece(text.start, text.end, script, isVerbatim);
}

export function addPiece(start: usize, end: usize, script: Name | null, isVerbatim: bool): void {
  if (script !== heldScript) release(start, script ? start : end, isVerbatim);
  if (!script) write(start, end, isVerbatim);
  else {
    memory.copy(heldEnd, start, end - start);
    heldEnd += end - start;
    heldScript = script;
  }
}

export function isHolding(): bool {
  return heldEnd > held;
}

export function settle(isVerbatim: bool): void {
  release(0, 0, isVerbatim);
}

function release(next: usize, nextEnd: usize, isVerbatim: bool): void {
  if (!isHolding()) return;
  const end = spellHeld(heldScript === SUP, held, heldEnd, touching(), next, nextEnd, held);
  write(held, end, isVerbatim);
  heldEnd = held;
}

/** The host is asked only about a text that has more than the four references of XML. */
function decodeText(text: Text): usize {
  let to = decoded;
  for (let at = text.start; at < text.end; to += CHAR) {
    let code = charAt(at);
    let length: usize = 1;
    if (code === AMPERSAND) {
      if (startsWith(at, '&lt;') || startsWith(at, '&gt;')) {
        code = startsWith(at, '&l') ? 0x3c : 0x3e;
        length = 4;
      } else if (startsWith(at, '&quot;')) {
        code = 0x22;
        length = 6;
      } else if (startsWith(at, '&amp;')) length = 5;
      else return decode(text.start, text.end, decoded);
    }
    store<u16>(to, code);
    at += length * CHAR;
  }
  return to;
}
