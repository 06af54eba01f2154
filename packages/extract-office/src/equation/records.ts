// The records of MTEF, in which Equation Editor 3 (version 3) and MathType (version 5) save a formula.

import { ExtractError } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';

export type Item =
  | { readonly kind: 'line' | 'pile'; readonly items: Item[] }
  | { readonly kind: 'matrix'; readonly columns: number; readonly items: Item[] }
  | { readonly kind: 'mark'; readonly code: number }
  | Character
  | Template;

export interface Character {
  readonly kind: 'character';
  /** Unicode, with private codes of MathType's own. */
  readonly code: number;
  readonly typeface: number;
  /** Its accents and primes. */
  readonly items: Item[];
}

/** The two versions number their templates differently. */
export interface Template {
  readonly kind: 'template';
  readonly version: number;
  readonly selector: number;
  readonly variation: number;
  readonly items: Item[];
}

const [END, LINE, CHARACTER, TEMPLATE, PILE, MATRIX, MARK, RULER] = [0, 1, 2, 3, 4, 5, 6, 7];
const [FONT, SIZE, COLOUR, COLOUR_DEFINITION, FONT_DEFINITION] = [8, 9, 15, 16, 17];
const [PREFERENCES, ENCODING, FUTURE] = [18, 19, 100];
const Option = { empty: 1, ruler: 2, spacing: 4, nudge: 8 } as const;
const Code = { marked: 1, markedInVersion3: 2, narrow: 4, wide: 0x10, none: 0x20 } as const;
const MAX_DEPTH = 100;

/** Reads the stream `Equation Native`. */
export function readRecords(stream: Uint8Array): Item[] {
  const reader = new ByteReader(stream, new ByteReader(stream).u16());
  const version = reader.u8();
  if (version !== 3 && version !== 5) {
    const advice = 'Open and save it with MathType.';
    throw new ExtractError('unsupported-type', `The formula is in MTEF ${version}. ${advice}`);
  }
  reader.skip(4);
  if (version === 5) {
    reader.takeUntilZero(); // The name of the program.
    reader.skip(1);
  }
  return readList(reader, version, 0);
}

function readList(reader: ByteReader, version: number, depth: number): Item[] {
  if (depth > MAX_DEPTH) throw damaged();
  const items: Item[] = [];
  const inner = (): Item[] => readList(reader, version, depth + 1);
  while (depth > 0 || reader.remaining > 0) {
    const tag = reader.u8();
    const type = version === 3 ? tag & 0xf : tag;
    if (type === END) break;
    if (type > MARK) skipSetting(reader, version, type);
    else items.push(readItem(reader, version, type, version === 3 ? tag >> 4 : reader.u8(), inner));
  }
  return items;
}

/** `inner` reads the list that the item holds. */
function readItem(
  reader: ByteReader,
  version: number,
  type: number,
  options: number,
  inner: () => Item[],
): Item {
  if (options & Option.nudge && reader.u16() === 0x8080) reader.skip(4);
  switch (type) {
    case LINE:
      if (options & Option.spacing) reader.skip(2);
      if (options & Option.ruler) skipRuler(reader);
      return { kind: 'line', items: options & Option.empty ? [] : inner() };
    case CHARACTER: {
      const typeface = (version === 3 ? reader.u8() : readNumber(reader)) - 128;
      let code = options & Code.none ? 0 : reader.u16();
      if (version === 5 && options & (Code.narrow | Code.wide)) {
        const inFont = options & Code.narrow ? reader.u8() : reader.u16();
        code ||= inFont;
      }
      const isMarked = options & (version === 3 ? Code.markedInVersion3 : Code.marked);
      return { kind: 'character', code, typeface, items: isMarked ? inner() : [] };
    }
    case TEMPLATE: {
      const [selector, low] = [reader.u8(), reader.u8()];
      const variation = version === 5 && low & 0x80 ? (low & 0x7f) | (reader.u8() << 8) : low;
      reader.skip(1);
      return { kind: 'template', version, selector, variation, items: inner() };
    }
    case PILE:
      reader.skip(2);
      if (options & Option.ruler) skipRuler(reader);
      return { kind: 'pile', items: inner() };
    case MATRIX: {
      const [rows, columns] = [reader.skip(3).u8(), reader.u8()];
      // Two bits for each rule between or around them.
      reader.skip(Math.ceil((rows + 1) / 4) + Math.ceil((columns + 1) / 4));
      return { kind: 'matrix', columns, items: inner() };
    }
    default:
      return { kind: 'mark', code: reader.u8() };
  }
}

/** Sizes, fonts and colours. Those not named here have no data. */
function skipSetting(reader: ByteReader, version: number, type: number): void {
  if (type === RULER) reader.skip(3 * reader.u8());
  else if (type === SIZE) reader.skip({ 100: 3, 101: 2 }[reader.u8()] ?? 1);
  else if (type === FONT && version === 3) reader.skip(2).takeUntilZero();
  else if (type === COLOUR_DEFINITION) {
    const options = reader.u8();
    reader.skip(options & 1 ? 8 : 6);
    if (options & 4) reader.takeUntilZero();
  } else if (type === PREFERENCES) skipPreferences(reader.skip(1));
  else if (type >= FUTURE) reader.skip(readNumber(reader));
  else if (type > ENCODING) throw damaged();
  else {
    if (type === FONT || type === COLOUR || type === FONT_DEFINITION) readNumber(reader);
    if (type === FONT) reader.skip(1);
    if (type === FONT_DEFINITION || type === ENCODING) reader.takeUntilZero();
  }
}

/** Writers differ over whether a line's ruler starts with its record type. */
function skipRuler(reader: ByteReader): void {
  const first = reader.u8();
  reader.skip(3 * (first === RULER ? reader.u8() : first));
}

/** Sizes, then spaces, each in half bytes that end with 15; then styles. */
function skipPreferences(reader: ByteReader): void {
  for (let array = 0; array < 2; array++) {
    for (let left = reader.u8(); left > 0; ) {
      const byte = reader.u8();
      left -= Number(byte >> 4 === 15) + Number((byte & 15) === 15);
    }
  }
  for (let left = reader.u8(); left > 0; left--) if (readNumber(reader) !== 0) reader.skip(1);
}

function readNumber(reader: ByteReader): number {
  const first = reader.u8();
  return first === 255 ? reader.u16() : first;
}

function damaged(): ExtractError {
  return new ExtractError('malformed', 'The formula is damaged.');
}
