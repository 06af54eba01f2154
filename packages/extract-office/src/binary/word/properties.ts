// Word stores formatting as lists of changes ("sprms", [MS-DOC] 2.6). We keep the few that shape text.

import { ByteReader } from '@weblode/extract-core/binary';
import type { Version } from './fib.js';

export interface Properties {
  readonly style?: number;
  readonly inTable?: number;
  readonly tableDepth?: number;
  readonly endsRow?: number;
  readonly endsInnerCell?: number;
  readonly endsInnerRow?: number;
  readonly list?: number;
  readonly listLevel?: number;
  readonly outlineLevel?: number;
  /** Where in the Data stream the real list of changes is, when it is too long for its page. */
  readonly overflow?: number;
  readonly deleted?: number;
  readonly bold?: number;
  readonly italic?: number;
  readonly struck?: number;
  readonly doublyStruck?: number;
  /** 1 for raised text and 2 for lowered. */
  readonly script?: number;
  /** Half-points above the line, as a signed 16-bit number. */
  readonly offset?: number;
  readonly characterStyle?: number;
  /** 1 in a style that is meant for code. */
  readonly code?: number;
  /** Where a row begins, then where each of its cells ends. */
  readonly edges?: readonly number[];
  readonly font?: number;
  /** A font in the low half and a character in the high half, shown in place of the stored one. */
  readonly symbol?: number;
  /** Where in the Data stream the character's picture is. */
  readonly picture?: number;
}

type Names = Readonly<Record<number, Exclude<keyof Properties, 'edges'>>>;

const NAMES: Names = {
  17920: 'style',
  9238: 'inTable',
  26185: 'tableDepth',
  9239: 'endsRow',
  9291: 'endsInnerCell',
  9292: 'endsInnerRow',
  17931: 'list',
  9738: 'listLevel',
  9792: 'outlineLevel',
  26181: 'overflow',
  26182: 'overflow',
  2048: 'deleted',
  2101: 'bold',
  2102: 'italic',
  2103: 'struck',
  10835: 'doublyStruck',
  10824: 'script',
  18501: 'offset',
  18992: 'characterStyle',
  19023: 'font',
  27145: 'symbol',
  27139: 'picture',
};

/** Word 6's one-byte codes, which Word 97 still uses for a piece's single change. */
const SHORT_NAMES: Names = {
  2: 'style',
  24: 'inTable',
  25: 'endsRow',
  65: 'deleted',
  85: 'bold',
  86: 'italic',
  87: 'struck',
  93: 'font',
  104: 'script',
};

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
  const properties: { -readonly [Name in keyof Properties]: Properties[Name] } = {};
  const reader = new ByteReader(changes);
  while (reader.remaining > (version === 8 ? 2 : 1)) {
    const code = version === 8 ? reader.u16() : reader.u8();
    const size = version === 8 ? operandSize(code, reader) : word6OperandSize(code, reader);
    if (!(size <= reader.remaining)) break;
    const name = (version === 8 ? NAMES : SHORT_NAMES)[code];
    if (name)
      properties[name] = size === 1 ? reader.u8() : size === 2 ? reader.u16() : reader.u32();
    else if (code === TABLE_DEFINITION) properties.edges = edgesOf(reader.take(size));
    else reader.skip(size);
  }
  return properties;
}

/** The change that is packed into a piece's own descriptor. */
export function packedProperty(modifier: number): Properties {
  const name = SHORT_NAMES[(modifier & 0xff) >> 1];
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
