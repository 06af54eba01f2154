// Word stores formatting as lists of changes ("sprms", [MS-DOC] 2.6). We keep the few that shape text.

import { ByteReader } from '@weblode/extract-core/binary';
import type { ListPlace } from '../../flow/paragraph-style.js';
import type { Version } from './fib.js';

/** Each property's codes. Word 6 has those of one byte, which Word 97 still uses for a piece's single change. */
const CODES = {
  style: [0x4600, 2],
  inTable: [0x2416, 24],
  tableDepth: [0x6649],
  endsRow: [0x2417, 25],
  endsInnerCell: [0x244b],
  endsInnerRow: [0x244c],
  list: [0x460b],
  listLevel: [0x260a],
  outlineLevel: [0x2640],
  /** Where in the Data stream the real list of changes is, when it is too long for its page. */
  overflow: [0x6645, 0x6646],
  deleted: [0x0800, 65],
  bold: [0x0835, 85],
  italic: [0x0836, 86],
  struck: [0x0837, 87],
  doublyStruck: [0x2a53],
  /** 1 for raised text and 2 for lowered. */
  script: [0x2a48, 104],
  /** Half-points above the line, as a signed 16-bit number. */
  offset: [0x4845],
  size: [0x4a43],
  characterStyle: [0x4a30],
  font: [0x4a4f, 93],
  /** A font in the low half and a character in the high half, shown in place of the stored one. */
  symbol: [0x6a09],
  /** Where in the Data stream the character's picture is. */
  picture: [0x6a03],
};
type Name = keyof typeof CODES;

export interface Properties extends Partial<Record<Name, number>> {
  /** 1 in a style that is meant for code. */
  code?: number;
  namedPlace?: ListPlace;
  /** Where a row begins, then where each of its cells ends. */
  edges?: readonly number[];
}

const NAMES = new Map(
  Object.entries(CODES).flatMap(([name, codes]) => codes.map((code) => [code, name as Name])),
);

/** The operand size of each Word 6 code, ten to a group; `v` is variable and `?` unknown. */
const WORD_6_SIZES = [
  '0?2v111111 11v11v2222 422v112221 2222222122 2222122222 11v???????',
  '?????111v2 4123v1???? 2vv0?11111 1112132212 121v1vv2v2 2??????11?',
]
  .join('')
  .replaceAll(' ', '');
const SIZES = [1, 1, 2, 4, 2, 2, undefined, 3];
const TABLE_DEFINITION = 0xd608;

export function readProperties(changes: Uint8Array, version: Version): Properties {
  const properties: Properties = {};
  const reader = new ByteReader(changes);
  while (reader.remaining > (version === 8 ? 2 : 1)) {
    const code = version === 8 ? reader.u16() : reader.u8();
    const size = version === 8 ? operandSize(code, reader) : word6OperandSize(code, reader);
    if (!(size <= reader.remaining)) break;
    const name = (version < 8 || code > 0xff) && NAMES.get(code);
    if (name)
      properties[name] = size === 1 ? reader.u8() : size === 2 ? reader.u16() : reader.u32();
    else if (code === TABLE_DEFINITION) properties.edges = edgesOf(reader.take(size));
    else reader.skip(size);
  }
  return properties;
}

/** The change that is packed into a piece's own descriptor. */
export function packedProperty(modifier: number): Properties {
  const name = NAMES.get((modifier & 0xff) >> 1);
  return name ? { [name]: modifier >> 8 } : {};
}

/** A toggle is 0 or 1, or else 0x80 for "as the style has it" and 0x81 for the opposite. */
export function isOn(toggle: number | undefined): boolean {
  return ((toggle ?? 0) & 1) === 1;
}

function operandSize(code: number, reader: ByteReader): number {
  if (code !== TABLE_DEFINITION) return SIZES[code >> 13] ?? reader.u8();
  return reader.remaining < 2 ? Infinity : Math.max(0, reader.u16() - 1);
}

function word6OperandSize(code: number, reader: ByteReader): number {
  return WORD_6_SIZES[code] === 'v' ? reader.u8() : Number(WORD_6_SIZES[code]);
}

function edgesOf(definition: Uint8Array): number[] {
  const length = Math.min((definition[0] ?? 0) + 1, Math.max(definition.length - 1, 0) >> 1);
  const reader = new ByteReader(definition, 1);
  return Array.from({ length }, () => reader.i16());
}
