// Retrieves text with its properties ([MS-DOC] 2.4.1, 2.4.2 and 2.4.6).

import { fromSymbolFont } from '@weblode/extract-core';
import { decodeCodePage, decodeUtf16 } from '@weblode/extract-core/binary';
import { Fields } from '../../flow/fields.js';
import { type RunStyle, scriptOfOffset } from '../../flow/runs.js';
import type { Fib, Range } from './fib.js';
import { checkBoxAt } from './form-fields.js';
import { firstEndingAfter, type Stretch } from './formatting.js';
import type { Note } from './notes.js';
import type { Piece } from './pieces.js';
import { isOn, type Properties } from './properties.js';
import type { Font } from './styles.js';

export interface WordFile {
  readonly fib: Fib;
  readonly main: Uint8Array;
  readonly pieces: readonly Piece[];
  readonly characterFormats: readonly Stretch[];
  readonly paragraphFormats: readonly Stretch[];
  readonly styles: readonly Properties[];
  readonly fonts: readonly Font[];
  readonly data: Uint8Array;
  /** By the position of their marks. */
  readonly notes: ReadonlyMap<number, Note>;
  /** The LaTeX of an object, by its number, if it is a formula that has not been taken yet. */
  takeFormula(object: number | undefined): string | undefined;
}

export interface Span {
  /** A line break within the paragraph is `\n`. */
  readonly text: string;
  readonly style?: RunStyle;
  /** The note whose mark this is. Its text is then the author's own mark, if any. */
  readonly note?: Note;
  readonly isFormula?: boolean;
}

export interface Paragraph {
  readonly spans: readonly Span[];
  readonly properties: Properties;
  readonly endsCell: boolean;
}

/** Text with one set of character properties, all in one paragraph. */
interface Run {
  readonly text: string;
  readonly position: number;
  readonly character: Properties;
  readonly paragraph: Properties;
}

const Mark = {
  data: '\x01',
  cell: '\x07',
  section: '\f',
  paragraph: '\r',
  fieldBegin: '\x13',
  fieldSeparator: '\x14',
  fieldEnd: '\x15',
} as const;
/** What other control characters show as. The rest anchor pictures, notes and the like. */
const SHOWN_AS: Readonly<Record<string, string>> = {
  '\t': '\t',
  '\v': '\n',
  '\x0e': '\n',
  '\x1e': '\u2011',
};
const TOKENS = /\p{Cc}|\P{Cc}+/gu;
const LONGEST_MARK = 10;
const WESTERN_CODE_PAGE = 1252;

export function* paragraphsOf(file: WordFile, story: Range): Generator<Paragraph> {
  const fields = new Fields();
  let spans: Span[] = [];
  for (const { text, position, character, paragraph } of runsOf(file, story)) {
    const isDeleted = isOn(character.deleted);
    const style = styleOf(character, paragraph, file);
    for (const { 0: token, index } of text.matchAll(TOKENS)) {
      const note = file.notes.get(position + index);
      const anchorsObject = token === Mark.fieldSeparator || token === Mark.data;
      const formula = anchorsObject && file.takeFormula(character.picture);
      if (formula && !isDeleted) spans.push({ text: formula, isFormula: true });
      if (token === Mark.fieldBegin) fields.begin();
      else if (token === Mark.fieldSeparator) fields.separate();
      else if (token === Mark.fieldEnd) append(spans, fields.end(), { ...style, font: undefined });
      else if (token === Mark.data && !isDeleted && character.picture !== undefined)
        append(spans, checkBoxAt(file.data, character.picture), {});
      else if (note && !isDeleted && token.length <= LONGEST_MARK && token !== Mark.paragraph)
        spans.push({ text: token < ' ' ? '' : token, note });
      else if (token === Mark.paragraph || token === Mark.cell || token === Mark.section) {
        if (spans.length === 0 && token !== Mark.cell && (isDeleted || token === Mark.section))
          continue;
        fields.endParagraph();
        yield {
          spans,
          properties: paragraph,
          endsCell: token === Mark.cell || isOn(paragraph.endsInnerCell),
        };
        spans = [];
      } else if (!isDeleted && !fields.absorb(token))
        append(spans, shownAs(token, character, file), { ...style, href: fields.href });
    }
  }
  if (spans.length > 0) yield { spans, properties: {}, endsCell: false };
}

function shownAs(token: string, { symbol }: Properties, { fonts }: WordFile): string {
  if (token < ' ') return SHOWN_AS[token] ?? '';
  if (symbol === undefined) return token;
  const sign = fromSymbolFont(
    fonts[symbol & 0xffff]?.symbols ?? '',
    String.fromCharCode(symbol >>> 16),
  );
  return token.replaceAll('(', () => sign);
}

function styleOf(direct: Properties, paragraph: Properties, { styles, fonts }: WordFile): RunStyle {
  const named = styles[direct.characterStyle ?? -1] ?? {};
  const {
    script,
    offset = 0,
    font = paragraph.font,
    symbol,
    doublyStruck,
  } = { ...named, ...direct };
  const toggled = (name: 'bold' | 'italic' | 'struck', inherited = isOn(named[name])): boolean => {
    const own = direct[name];
    return own === undefined ? inherited : isOn(own) !== (own >= 0x80 && inherited);
  };
  return {
    bold: toggled('bold'),
    italic: toggled('italic'),
    struck: toggled('struck', isOn(named.struck) || isOn(paragraph.struck)) || isOn(doublyStruck),
    code: named.code === 1,
    script: script === 1 ? 'sup' : script === 2 ? 'sub' : scriptOfOffset((offset << 16) >> 16),
    font: symbol === undefined ? fonts[font ?? -1]?.symbols : undefined,
  };
}

function append(spans: Span[], text: string, style: RunStyle): void {
  if (text !== '') spans.push({ text, style });
}

function* runsOf(file: WordFile, story: Range): Generator<Run> {
  const { pieces, main } = file;
  for (let i = firstEndingAfter(pieces, story.start); pieces[i]?.start < story.end; i++) {
    const piece = pieces[i];
    const { offset, start, width } = piece;
    const end = Math.min(main.length, offset + (Math.min(piece.end, story.end) - start) * width);
    for (let at = offset + Math.max(0, story.start - start) * width; at < end; ) {
      const characters = stretchAt(file.characterFormats, at);
      const paragraphs = stretchAt(file.paragraphFormats, at);
      const length =
        Math.ceil((Math.min(end, characters.end, paragraphs.end) - at) / width) * width;
      const character = { ...characters.properties, ...piece.properties };
      const direct = { ...paragraphs.properties, ...piece.properties };
      const paragraph = { ...file.styles[direct.style ?? 0], ...direct };
      const bytes = main.subarray(at, at + length);
      const text =
        width === 2
          ? decodeUtf16(bytes)
          : decodeCodePage(bytes, codePageOf(file, character.font ?? paragraph.font));
      yield { text, position: start + (at - offset) / width, character, paragraph };
      at += length;
    }
  }
}

function stretchAt(stretches: readonly Stretch[], offset: number): Stretch {
  const stretch = stretches[firstEndingAfter(stretches, offset)];
  return stretch?.start <= offset
    ? stretch
    : { start: offset, end: stretch?.start ?? Infinity, properties: {} };
}

function codePageOf({ fib, fonts }: WordFile, font: number | undefined): number {
  return fib.version === 8 ? WESTERN_CODE_PAGE : (fonts[font ?? 0]?.codePage ?? fib.codePage);
}
