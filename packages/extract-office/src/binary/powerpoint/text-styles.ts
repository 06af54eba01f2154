// The runs of paragraphs and of characters in a StyleTextPropAtom ([MS-PPT] 2.9.44, 2.9.20, 2.9.14).

import { ByteReader } from '@weblode/extract-core/binary';
import { type RunStyle, scriptOf } from '../../flow/runs.js';
import type { AutoNumber } from '../../numbering/lists.js';

export interface ParagraphRun {
  readonly end: number;
  readonly level: number;
  /** Undefined where the master decides. */
  readonly hasBullet: boolean | undefined;
}

export interface CharacterRun {
  readonly end: number;
  readonly style: RunStyle;
  /** The font of the private codes in it. */
  readonly symbols: string | undefined;
  /** Which entry of the shape's newer styles applies. */
  readonly extension: number;
}

/** TextAutoNumberSchemeEnum, by the names of DrawingML. */
const SCHEMES =
  `alphaLcPeriod alphaUcPeriod arabicParenR arabicPeriod romanLcParenBoth romanLcParenR
  romanLcPeriod romanUcPeriod alphaLcParenBoth alphaLcParenR alphaUcParenBoth alphaUcParenR
  arabicParenBoth arabicPlain romanUcParenBoth romanUcParenR`.split(/\s+/);
const Face = { bold: 1, italic: 2, struck: 0x100 } as const;
/** The masks of the two-byte fields: face, font, Asian, ANSI and symbol fonts, size, colour twice, position. */
const CHARACTER_FIELDS = [
  0xffff, 0x1_0000, 0x20_0000, 0x40_0000, 0x80_0000, 0x2_0000, 0x4_0000, 0x4_0000, 0x8_0000,
];
const BULLET_MASKS = 0xf;
const TAB_STOPS = 0x10_0000;
/** The masks of the two-byte fields between the bullet flags and the tab stops. */
const EARLY_FIELDS = [0x80, 0x10, 0x40, 0x800, 0x1000, 0x2000, 0x4000, 0x100, 0x400, 0x8000];
const BULLET_COLOUR = 0x20;
const LATE_FIELDS = [0x1_0000, 0xe_0000, 0x20_0000];
/** Says that four bytes follow, which name a run of PowerPoint 2002's styles. */
const NEWER_RUN = 0x10_0000;
const DEEPEST_LEVEL = 4;

export function readParagraphRuns(reader: ByteReader, textLength: number): ParagraphRun[] {
  const runs: ParagraphRun[] = [];
  for (let end = 0; end <= textLength && reader.remaining >= 12; ) {
    end += reader.u32();
    const level = Math.min(reader.u16(), DEEPEST_LEVEL);
    const masks = reader.u32();
    const flags = masks & BULLET_MASKS ? reader.u16() : 0;
    runs.push({ end, level, hasBullet: masks & 1 ? (flags & 1) === 1 : undefined });
    reader.skip(sizeOf(EARLY_FIELDS, masks) + (masks & BULLET_COLOUR ? 4 : 0));
    if (masks & TAB_STOPS && reader.remaining >= 2) reader.skip(4 * reader.u16());
    reader.skip(sizeOf(LATE_FIELDS, masks));
  }
  return runs;
}

function sizeOf(fields: readonly number[], masks: number): number {
  return 2 * fields.filter((mask) => masks & mask).length;
}

/** These follow the paragraph runs. */
export function readCharacterRuns(
  reader: ByteReader,
  textLength: number,
  fonts: readonly string[],
): CharacterRun[] {
  const runs: CharacterRun[] = [];
  let extension = 0;
  for (let end = 0; end < textLength && reader.remaining >= 8; ) {
    end += reader.u32();
    const masks = reader.u32();
    const field = (mask: number): number | undefined =>
      masks & mask && reader.remaining >= 2 ? reader.u16() : undefined;
    const [face = 0, font = -1, , , symbols = font, , , , position = 0] =
      CHARACTER_FIELDS.map(field);
    const [bold, italic, struck] = Object.values(Face).map((bit) => (face & masks & bit) !== 0);
    const style = { bold, italic, struck, script: scriptOf(position << 16), font: fonts[font] };
    // Only the low four bits are stored, of an index that never falls.
    extension += ((face >> 10) - extension) & 0xf;
    runs.push({ end, style, symbols: fonts[symbols], extension });
  }
  return runs;
}

/** The automatic numbers of a StyleTextProp9Atom ([MS-PPT] 2.9.67), as far as its entries are simple. */
export function readAutoNumbers(atom: Uint8Array | undefined): (AutoNumber | undefined)[] {
  const numbers: (AutoNumber | undefined)[] = [];
  const reader = new ByteReader(atom ?? new Uint8Array());
  while (reader.remaining >= 12) {
    const masks = reader.u32();
    const field = (mask: number): number | undefined => (masks & mask ? reader.u16() : undefined);
    const [, isNumbered, scheme = 3, start = 1] = [
      0x80_0000, 0x200_0000, 0x100_0000, 0x100_0000,
    ].map(field);
    numbers.push(isNumbered ? { scheme: SCHEMES[scheme] ?? 'arabicPeriod', start } : undefined);
    if (reader.remaining < 8) break;
    if (reader.u32() & NEWER_RUN) reader.skip(4);
    if (reader.remaining < 4 || reader.u32() !== 0) break;
  }
  return numbers;
}
