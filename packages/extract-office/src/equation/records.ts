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
  return new Records(reader, version).list(0);
}

class Records {
  readonly #reader: ByteReader;
  readonly #version: number;

  constructor(reader: ByteReader, version: number) {
    this.#reader = reader;
    this.#version = version;
  }

  list(depth: number): Item[] {
    if (depth > MAX_DEPTH) throw damaged();
    const reader = this.#reader;
    const items: Item[] = [];
    while (depth > 0 || reader.remaining > 0) {
      const tag = reader.u8();
      const type = this.#version === 3 ? tag & 0xf : tag;
      if (type === END) break;
      if (type > MARK) this.#skipSetting(type);
      else items.push(this.#item(type, this.#version === 3 ? tag >> 4 : reader.u8(), depth + 1));
    }
    return items;
  }

  #item(type: number, options: number, depth: number): Item {
    const [reader, version] = [this.#reader, this.#version];
    if (options & Option.nudge && reader.u16() === 0x8080) reader.skip(4);
    switch (type) {
      case LINE:
        if (options & Option.spacing) reader.skip(2);
        if (options & Option.ruler) this.#skipRuler();
        return { kind: 'line', items: options & Option.empty ? [] : this.list(depth) };
      case CHARACTER:
        return this.#character(options, depth);
      case TEMPLATE: {
        const [selector, low] = [reader.u8(), reader.u8()];
        const variation = version === 5 && low & 0x80 ? (low & 0x7f) | (reader.u8() << 8) : low;
        reader.skip(1);
        return { kind: 'template', version, selector, variation, items: this.list(depth) };
      }
      case PILE:
        reader.skip(2);
        if (options & Option.ruler) this.#skipRuler();
        return { kind: 'pile', items: this.list(depth) };
      case MATRIX: {
        const [rows, columns] = [reader.skip(3).u8(), reader.u8()];
        // Two bits for each rule between or around them.
        reader.skip(Math.ceil((rows + 1) / 4) + Math.ceil((columns + 1) / 4));
        return { kind: 'matrix', columns, items: this.list(depth) };
      }
      default:
        return { kind: 'mark', code: reader.u8() };
    }
  }

  #character(options: number, depth: number): Character {
    const [reader, isOld] = [this.#reader, this.#version === 3];
    const typeface = (isOld ? reader.u8() : this.#number()) - 128;
    let code = options & Code.none ? 0 : reader.u16();
    if (!isOld && options & (Code.narrow | Code.wide)) {
      const inFont = options & Code.narrow ? reader.u8() : reader.u16();
      code ||= inFont;
    }
    const isMarked = options & (isOld ? Code.markedInVersion3 : Code.marked);
    return { kind: 'character', code, typeface, items: isMarked ? this.list(depth) : [] };
  }

  /** Sizes, fonts and colours. Those not named here have no data. */
  #skipSetting(type: number): void {
    const reader = this.#reader;
    if (type === RULER) reader.skip(3 * reader.u8());
    else if (type === SIZE) reader.skip({ 100: 3, 101: 2 }[reader.u8()] ?? 1);
    else if (type === FONT && this.#version === 3) reader.skip(2).takeUntilZero();
    else if (type === COLOUR_DEFINITION) {
      const options = reader.u8();
      reader.skip(options & 1 ? 8 : 6);
      if (options & 4) reader.takeUntilZero();
    } else if (type === PREFERENCES) this.#skipPreferences();
    else if (type >= FUTURE) reader.skip(this.#number());
    else if (type > ENCODING) throw damaged();
    else {
      if (type === FONT || type === COLOUR || type === FONT_DEFINITION) this.#number();
      if (type === FONT) reader.skip(1);
      if (type === FONT_DEFINITION || type === ENCODING) reader.takeUntilZero();
    }
  }

  /** Writers differ over whether a line's ruler starts with its record type. */
  #skipRuler(): void {
    const first = this.#reader.u8();
    this.#reader.skip(3 * (first === RULER ? this.#reader.u8() : first));
  }

  /** Sizes, then spaces, each in half bytes that end with 15; then styles. */
  #skipPreferences(): void {
    const reader = this.#reader.skip(1);
    for (let array = 0; array < 2; array++) {
      for (let left = reader.u8(); left > 0; ) {
        const byte = reader.u8();
        left -= Number(byte >> 4 === 15) + Number((byte & 15) === 15);
      }
    }
    for (let left = reader.u8(); left > 0; left--) if (this.#number() !== 0) reader.skip(1);
  }

  #number(): number {
    const first = this.#reader.u8();
    return first === 255 ? this.#reader.u16() : first;
  }
}

function damaged(): ExtractError {
  return new ExtractError('malformed', 'The formula is damaged.');
}
