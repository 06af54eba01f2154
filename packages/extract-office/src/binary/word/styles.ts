// The style sheet ([MS-DOC] 2.9.271), and the font table that gives Word 6 text its code pages.
import { ByteReader, codePageOfFontCharset } from '@weblode/extract-core/binary';
import type { Fib, Version } from './fib.js';
import { type Properties, readProperties } from './properties.js';

interface Style {
  readonly base: number;
  readonly properties: Properties;
}

const PARAGRAPH_STYLE = 1;
/** Built-in styles 1 to 9 are the headings, whatever they are called in the user's language. */
const LAST_HEADING = 9;
const TITLE = 62;
const MAX_ANCESTORS = 16;

/** Each paragraph style's properties, with those that it inherits. */
export function readStyles(fib: Fib): Properties[] {
  const table = fib.table('styles');
  if (fib.version === 2 || table.length === 0) return [];
  const reader = new ByteReader(table);
  const header = new ByteReader(reader.take(reader.u16()));
  const count = header.u16();
  const fixedSize = header.u16();
  const styles: (Style | undefined)[] = [];
  while (styles.length < count && reader.remaining >= 2) {
    styles.push(readStyle(new ByteReader(reader.take(reader.u16())), fixedSize, fib.version));
  }
  return styles.map((style) => inherit(style, styles, 0));
}

/** The code page of each font of a Word 6 file, where it has one of its own. */
export function readFontCodePages(fib: Fib): (number | undefined)[] {
  const table = fib.version === 6 ? fib.table('fonts') : new Uint8Array();
  const codePages: (number | undefined)[] = [];
  for (let at = 2; at < table.length; at += table[at] + 1)
    codePages.push(codePageOfFontCharset(table[at + 4]));
  return codePages;
}

function inherit(
  style: Style | undefined,
  styles: readonly (Style | undefined)[],
  depth: number,
): Properties {
  if (!style || depth > MAX_ANCESTORS) return {};
  return { ...inherit(styles[style.base], styles, depth + 1), ...style.properties };
}

function readStyle(reader: ByteReader, fixedSize: number, version: Version): Style | undefined {
  if (reader.remaining <= fixedSize) return undefined;
  const builtIn = reader.u16() & 0xfff;
  const kindAndBase = reader.u16();
  if ((kindAndBase & 0xf) !== PARAGRAPH_STYLE) return undefined;
  reader.seek(fixedSize);
  const nameSize = version === 8 ? 2 * (reader.u16() + 1) : reader.u8() + 1;
  const paragraph = readProperties(readGroup(reader.skip(nameSize)).subarray(2), version);
  const character = readProperties(readGroup(reader), version);
  const heading = builtIn === TITLE ? 1 : builtIn;
  const outline = heading >= 1 && heading <= LAST_HEADING ? { outlineLevel: heading - 1 } : {};
  return { base: kindAndBase >> 4, properties: { ...character, ...paragraph, ...outline } };
}

function readGroup(reader: ByteReader): Uint8Array {
  reader.skip(reader.position % 2);
  return reader.remaining < 2
    ? new Uint8Array()
    : reader.take(Math.min(reader.u16(), reader.remaining));
}
