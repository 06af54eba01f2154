// Text bodies ([MS-PPT] 2.9): a header atom, the characters, then atoms that describe ranges of them.

import { ByteReader, decodeLatin1, decodeUtf16 } from '@weblode/extract-core/binary';
import type { Flow } from '../../flow/flow.js';
import { fromPrivateCodes } from '../../flow/runs.js';
import { type AutoNumber, SlideNumbering } from '../../numbering/lists.js';
import type { ArtRecord } from '../office-art.js';
import {
  type CharacterRun,
  type ParagraphRun,
  readCharacterRuns,
  readParagraphRuns,
} from './text-styles.js';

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
