// Header fields (RFC 5322, section 2.2) and their parameters (RFC 2045, section 5.1; RFC 2231).
import { isUtf8 } from 'node:buffer';
import { decodeText } from '@weblode/text/charset';
import { addressParser } from 'postal-mime';
import type { Mailbox } from '../envelope.js';
import { decodeWords, unescapeBytes } from './encodings.js';

export type Header = readonly [name: string, value: string];

export interface Field {
  /** In lower case. */
  readonly value: string;
  readonly parameters: ReadonlyMap<string, string>;
}

const PARAMETER = /[;\s]([\w-]+)(?:\*(\d+))?(\*)?\s*=\s*(?:"((?:[^"\\]|\\.)*)"?|([^;]*))/g;
/** Far above any real field, and a bound on the patterns that read one. */
const MAX_FIELD_LENGTH = 65_536;
const ESCAPE = 0x1b;

/** Unfolds the fields. Eight-bit ones are read as UTF-8, or else in the charset that the block names. */
export function readHeaders(block: Buffer): Header[] {
  const declared = /charset="?([\w-]+)/i.exec(block.toString('latin1'))?.[1];
  const text =
    isUtf8(block) && !block.includes(ESCAPE)
      ? block.toString().replace(/^\ufeff/, '')
      : decodeText(block, { declared }).text;
  const fields = text.replace(/\r?\n(?=[ \t])/g, '').matchAll(/^([!-9;-~]+)[ \t]*:([^\n]*)/gm);
  return Array.from(fields, ([, name, value]) => [name, value.slice(0, MAX_FIELD_LENGTH).trim()]);
}

export function headerOf(headers: readonly Header[], wanted: string): string | undefined {
  return headers.find(([name]) => name.toLowerCase() === wanted)?.[1];
}

/** The people in a list of addresses, with groups flattened. */
export function mailboxesOf(headers: readonly Header[], wanted: string): Mailbox[] {
  // A decoded name may hold commas and quotes, so it stays encoded while the list is split.
  const asUtf8Word = (text: string): string =>
    `=?utf-8?b?${Buffer.from(text).toString('base64')}?=`;
  return headers
    .filter(([name]) => name.toLowerCase() === wanted)
    .flatMap(([, value]) => addressParser(decodeWords(value, asUtf8Word), { flatten: true }));
}

export function parseField(field: string = ''): Field {
  const sections = new Map<string, { index: number; isEncoded: boolean; text: string }[]>();
  const parameters = new Map<string, string>();
  for (const [, label, index, star, quoted, bare] of field.matchAll(PARAMETER)) {
    const name = label.toLowerCase();
    const text = quoted?.replace(/\\(["\\])/g, '$1') ?? bare.trim();
    if (index === undefined && !star) parameters.set(name, text);
    else {
      if (!sections.has(name)) sections.set(name, []);
      sections.get(name)?.push({ index: Number(index ?? 0), isEncoded: star === '*', text });
    }
  }
  for (const [name, parts] of sections) {
    const text = parts
      .sort((a, b) => a.index - b.index)
      .map((part) => part.text)
      .join('');
    parameters.set(name, parts.some(({ isEncoded }) => isEncoded) ? decodeExtended(text) : text);
  }
  return { value: field.split(/[;\s(]/, 1)[0].toLowerCase(), parameters };
}

function decodeExtended(text: string): string {
  const [prefix = '', declared] = /^([^']*)'[^']*'/.exec(text) ?? [];
  return decodeText(unescapeBytes(text.slice(prefix.length), '%'), { declared }).text;
}
