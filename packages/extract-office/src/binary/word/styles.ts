// The style sheet ([MS-DOC] 2.9.271), and the font table with the code pages of Word 6 text.

import {
  ByteReader,
  codePageOfFontCharset,
  decodeLatin1,
  decodeUtf16,
} from '@weblode/extract-core/binary';
import { isCodeStyle, placeOfStyle } from '../../flow/named-styles.js';
import { tellingFont } from '../../flow/runs.js';
import type { Fib, Version } from './fib.js';
import { type Properties, readProperties } from './properties.js';

interface Style {
  readonly base: number;
  readonly properties: Properties;
}

const PARAGRAPH_STYLE = 1;
const CHARACTER_STYLE = 2;
/** Built-in styles 1 to 9 are the headings, whatever they are called in the user's language. */
const LAST_HEADING = 9;
const TITLE = 62;
const MAX_ANCESTORS = 16;

/** Each style's properties, with those that it inherits. */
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
  const inherit = (style: Style | undefined, depth: number): Properties =>
    style && depth <= MAX_ANCESTORS
      ? { ...inherit(styles[style.base], depth + 1), ...style.properties }
      : {};
  return styles.map((style) => inherit(style, 0));
}

export interface Font {
  /** Only Word 6 text depends on its font's code page. */
  readonly codePage: number | undefined;
  readonly name: string | undefined;
}

export function readFonts(fib: Fib): Font[] {
  const table = fib.version === 2 ? new Uint8Array() : fib.table('fonts');
  const isOld = fib.version === 6;
  const fonts: Font[] = [];
  for (let at = isOld ? 2 : 4; at < table.length; at += table[at] + 1) {
    const names = table.subarray(at + (isOld ? 6 : 40), at + table[at] + 1);
    const [name] = (isOld ? decodeLatin1(names) : decodeUtf16(names)).split('\0', 1);
    fonts.push({
      codePage: isOld ? codePageOfFontCharset(table[at + 4]) : undefined,
      name: tellingFont(name),
    });
  }
  return fonts;
}

function readStyle(reader: ByteReader, fixedSize: number, version: Version): Style | undefined {
  if (reader.remaining <= fixedSize) return undefined;
  const builtIn = reader.u16() & 0xfff;
  const kindAndBase = reader.u16();
  const kind = kindAndBase & 0xf;
  if (kind !== PARAGRAPH_STYLE && kind !== CHARACTER_STYLE) return undefined;
  reader.seek(fixedSize);
  const nameSize = version === 8 ? 2 * (reader.u16() + 1) : reader.u8() + 1;
  const [name] = (version === 8 ? decodeUtf16 : decodeLatin1)(reader.takeAtMost(nameSize)).split(
    '\0',
  );
  const code = isCodeStyle(name) ? { code: 1 } : {};
  const paragraph =
    kind === PARAGRAPH_STYLE ? readProperties(readGroup(reader).subarray(2), version) : {};
  const character = readProperties(readGroup(reader), version);
  const heading = builtIn === TITLE ? 1 : builtIn;
  const outline = heading >= 1 && heading <= LAST_HEADING ? { outlineLevel: heading - 1 } : {};
  const properties = {
    ...character,
    ...paragraph,
    ...outline,
    ...code,
    namedPlace: placeOfStyle(name),
  };
  return { base: kindAndBase >> 4, properties };
}

function readGroup(reader: ByteReader): Uint8Array {
  reader.skip(reader.position % 2);
  return reader.remaining < 2 ? new Uint8Array() : reader.takeAtMost(reader.u16());
}
