// Retrieves text with its properties ([MS-DOC] 2.4.1, 2.4.2 and 2.4.6).
import { decodeCodePage, decodeUtf16 } from '@weblode/extract-core/binary';
import { Fields } from '../../flow/fields.js';
import type { Fib, Range } from './fib.js';
import { firstEndingAfter, type Stretch } from './formatting.js';
import type { Piece } from './pieces.js';
import { isOn, type Properties } from './properties.js';

export interface WordFile {
  readonly fib: Fib;
  readonly main: Uint8Array;
  readonly pieces: readonly Piece[];
  readonly characterFormats: readonly Stretch[];
  readonly paragraphFormats: readonly Stretch[];
  readonly styles: readonly Properties[];
  readonly fontCodePages: readonly (number | undefined)[];
}

export interface Span {
  /** A line break within the paragraph is `\n`. */
  text: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly href: string | undefined;
}

export interface Paragraph {
  readonly spans: readonly Span[];
  readonly properties: Properties;
  readonly endsCell: boolean;
}

/** Text with one set of character properties, all in one paragraph. */
interface Run {
  readonly text: string;
  readonly character: Properties;
  readonly paragraph: Properties;
}

const Mark = {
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
const WESTERN_CODE_PAGE = 1252;

export function* paragraphsOf(file: WordFile, story: Range): Generator<Paragraph> {
  const fields = new Fields();
  let spans: Span[] = [];
  for (const { text, character, paragraph } of runsOf(file, story)) {
    const isDeleted = isOn(character.deleted);
    for (const token of text.match(TOKENS) ?? []) {
      if (token === Mark.fieldBegin) fields.begin();
      else if (token === Mark.fieldSeparator) fields.separate();
      else if (token === Mark.fieldEnd) fields.end();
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
        append(spans, shownAs(token, character), character, fields.href);
    }
  }
  if (spans.length > 0) yield { spans, properties: {}, endsCell: false };
}

function shownAs(token: string, { symbol }: Properties): string {
  if (token < ' ') return SHOWN_AS[token] ?? '';
  return symbol === undefined ? token : token.replaceAll('(', String.fromCharCode(symbol >>> 16));
}

function append(
  spans: Span[],
  text: string,
  character: Properties,
  href: string | undefined,
): void {
  if (text === '') return;
  const [bold, italic] = [isOn(character.bold), isOn(character.italic)];
  const last = spans.at(-1);
  if (last && last.bold === bold && last.italic === italic && last.href === href) last.text += text;
  else spans.push({ text, bold, italic, href });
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
      yield { text, character, paragraph };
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

function codePageOf({ fib, fontCodePages }: WordFile, font: number | undefined): number {
  return fib.version === 8 ? WESTERN_CODE_PAGE : (fontCodePages[font ?? 0] ?? fib.codePage);
}
