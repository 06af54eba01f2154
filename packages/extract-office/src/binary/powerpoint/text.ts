// Text bodies ([MS-PPT] 2.9): a header atom, the characters, then atoms that describe ranges of them.

import { ByteReader, decodeLatin1, decodeUtf16 } from '@weblode/extract-core/binary';
import type { Flow } from '../../flow/flow.js';
import { fromPrivateCodes, type RunStyle, scriptOf } from '../../flow/runs.js';
import { type AutoNumber, SlideNumbering } from '../../numbering/lists.js';
import type { ArtRecord } from '../office-art.js';

export class TextBody {
  /** Title, body, notes and so on. */
  kind = 0;
  text = '';
  runs: readonly ParagraphRun[] = [];
  characters: readonly CharacterRun[] = [];
  readonly links: { readonly start: number; readonly end: number; readonly href: string }[] = [];
  /** Where an asterisk stands in for a slide number, date, header or footer. */
  readonly fields = new Set<number>();
}

/** What text refers to by number. */
export interface Resources {
  readonly links: ReadonlyMap<number, string>;
  readonly fonts: readonly string[];
}

export const Type = {
  header: 3999,
  wideText: 4000,
  narrowText: 4008,
  styles: 4001,
  string: 4026,
  linkRange: 4063,
  action: 4082,
  actionAtom: 4083,
} as const;
const FIELD_TYPES = [4056, 4087, 4088, 4089, 4090, 4117];
const TITLE_KINDS = [0, 6];
/** The body placeholders, which masters give bullets. */
const BULLETED_KINDS = [1, 7, 8];

export function readTextBodies(
  records: readonly ArtRecord[],
  { links, fonts }: Resources,
): TextBody[] {
  const bodies: TextBody[] = [];
  let href: string | undefined;
  for (const record of records) {
    const { type, body: bytes } = record;
    const reader = new ByteReader(bytes);
    if (type === Type.header) bodies.push(new TextBody());
    const body = bodies.at(-1);
    if (!body) continue;
    if (type === Type.header) body.kind = bytes[0];
    else if (type === Type.wideText) body.text = decodeUtf16(bytes);
    else if (type === Type.narrowText) body.text = decodeLatin1(bytes);
    else if (type === Type.styles) {
      body.runs = readParagraphRuns(reader, body.text.length);
      body.characters = readCharacterRuns(reader, body.text.length, fonts);
    } else if (FIELD_TYPES.includes(type)) body.fields.add(reader.u32());
    else if (type === Type.action) href = links.get(record.child(Type.actionAtom)?.number(4) ?? 0);
    else if (type === Type.linkRange && href)
      body.links.push({ start: reader.u32(), end: reader.u32(), href });
  }
  return bodies;
}

export function isTitle({ kind }: TextBody): boolean {
  return TITLE_KINDS.includes(kind);
}

export function writeTextBody(
  body: TextBody,
  flow: Flow,
  numbers: readonly (AutoNumber | undefined)[] = [],
): void {
  const { kind, text, runs, characters, links, fields } = body;
  const shown = text.replace(/\*/g, (star, at) => (fields.has(at) ? '\0' : star));
  const numbering = new SlideNumbering();
  let look = 0;
  const lookAt = (at: number): CharacterRun | undefined => {
    while (characters[look]?.end <= at) look++;
    return characters[look];
  };
  const write = (from: number, to: number, href?: string): void => {
    for (let at = from; at < to; ) {
      const { end = to, style, symbols } = lookAt(at) ?? {};
      const piece = shown.slice(at, Math.min(end, to)).replaceAll('\0', '').replaceAll('\v', '\n');
      flow.text(fromPrivateCodes(symbols, piece), { ...style, href });
      at = end;
    }
  };
  let link = 0;
  let run = 0;
  for (const { 0: paragraph, index } of shown.matchAll(/[^\r]+/g)) {
    const end = index + paragraph.length;
    const { extension = 0 } = lookAt(index) ?? {};
    const number = numbers[extension < numbers.length ? extension : extension % 16];
    let at = index;
    for (; links[link]?.start < end; link++) {
      const [from, to] = [Math.max(at, links[link].start), Math.min(end, links[link].end)];
      if (from >= to) continue;
      write(at, from);
      write(from, to, links[link].href);
      at = to;
    }
    write(at, end);
    while (runs[run]?.end <= index) run++;
    const { level = 0, hasBullet = BULLETED_KINDS.includes(kind) } = runs[run] ?? {};
    flow.endParagraph(
      isTitle(body) ? { heading: 1 } : numbering.next(level, hasBullet && (number ?? true)),
    );
  }
  flow.endLists();
}

export function stringOf(parent: ArtRecord | undefined, instance: number): string {
  return decodeUtf16(parent?.child(Type.string, instance)?.body ?? new Uint8Array());
}

// The runs of paragraphs and of characters in a StyleTextPropAtom ([MS-PPT] 2.9.44, 2.9.20, 2.9.14).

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

function readParagraphRuns(reader: ByteReader, textLength: number): ParagraphRun[] {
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
function readCharacterRuns(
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
