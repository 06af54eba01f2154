// Text bodies ([MS-PPT] 2.9): a header atom, the characters, then atoms that describe ranges of them.
import type { Output } from '@weblode/extract-core';
import { ByteReader, decodeUtf16 } from '@weblode/extract-core/containers';
import { decodeLatin1 } from '../latin1.js';
import { type ArtRecord, bodyOf, recordsIn } from '../office-art.js';

export interface TextBody {
  readonly isTitle: boolean;
  text: string;
  readonly links: { readonly start: number; readonly end: number; readonly href: string }[];
  /** Where an asterisk stands in for a slide number, date, header or footer. */
  readonly fields: Set<number>;
}

/** Addresses by hyperlink id. */
export type Links = ReadonlyMap<number, string>;

export const Type = {
  header: 3999,
  wideText: 4000,
  narrowText: 4008,
  string: 4026,
  linkRange: 4063,
  action: 4082,
  actionAtom: 4083,
} as const;
const FIELD_TYPES = [4056, 4087, 4088, 4089, 4090, 4117];
const TITLE_KINDS = [0, 6];

export function readTextBodies(records: readonly ArtRecord[], links: Links): TextBody[] {
  const bodies: TextBody[] = [];
  let href: string | undefined;
  for (const { type, body: bytes } of records) {
    const reader = new ByteReader(bytes);
    if (type === Type.header)
      bodies.push({
        isTitle: TITLE_KINDS.includes(bytes[0]),
        text: '',
        links: [],
        fields: new Set(),
      });
    const body = bodies.at(-1);
    if (!body) continue;
    if (type === Type.wideText) body.text = decodeUtf16(bytes);
    else if (type === Type.narrowText) body.text = decodeLatin1(bytes);
    else if (FIELD_TYPES.includes(type)) body.fields.add(reader.u32());
    else if (type === Type.action)
      href = links.get(numberAt(bodyOf(recordsIn(bytes), Type.actionAtom), 4));
    else if (type === Type.linkRange && href)
      body.links.push({ start: reader.u32(), end: reader.u32(), href });
  }
  return bodies;
}

/** Writes each paragraph that is not blank, as a heading if the body is a title. */
export function writeTextBody({ isTitle, text, links, fields }: TextBody, output: Output): void {
  const shown = text.replace(/\*/g, (star, at) => (fields.has(at) ? '\0' : star));
  let nextLink = 0;
  for (const { 0: paragraph, index } of shown.matchAll(/[^\r]+/g)) {
    if (!/[^\s\0]/.test(paragraph)) continue;
    const end = index + paragraph.length;
    let at = index;
    output.start(isTitle ? 'h1' : 'p');
    for (; links[nextLink]?.start < end; nextLink++) {
      const link = links[nextLink];
      const [from, to] = [Math.max(at, link.start), Math.min(end, link.end)];
      if (from >= to) continue;
      writeBrokenLines(shown.slice(at, from), output);
      output.start('a', { href: link.href });
      writeBrokenLines(shown.slice(from, to), output);
      output.end();
      at = to;
    }
    writeBrokenLines(shown.slice(at, end), output);
    output.end();
  }
}

function writeBrokenLines(text: string, output: Output): void {
  for (const [index, line] of text.split('\v').entries()) {
    if (index > 0) output.element('br');
    output.text(line);
  }
}

/** A 32-bit field of an atom; 0, which is no id, if the atom is missing or short. */
export function numberAt(atom: Uint8Array | undefined, offset: number): number {
  return atom && offset + 4 <= atom.length ? new ByteReader(atom, offset).u32() : 0;
}

export function stringOf(records: readonly ArtRecord[], instance: number): string {
  return decodeUtf16(bodyOf(records, Type.string, instance) ?? new Uint8Array());
}
