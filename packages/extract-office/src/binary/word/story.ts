// Retrieves text with its properties ([MS-DOC] 2.4.1, 2.4.2 and 2.4.6).

import { fromSymbolFont, type Output } from '@weblode/extract-core';
import { ByteReader, decodeCodePage, decodeUtf16 } from '@weblode/extract-core/binary';
import { Fields, valueOfField } from '../../flow/fields.js';
import type { Flow, NoteKind } from '../../flow/flow.js';
import { headingOf } from '../../flow/named-styles.js';
import { NestedTables } from '../../flow/nested-tables.js';
import { type RunStyle, SCRIPTS } from '../../flow/runs.js';
import { type List, nextItem } from '../../numbering/lists.js';
import type { Fib, Range } from './fib.js';
import { firstEndingAfter, type Stretch } from './formatting.js';
import type { Piece } from './pieces.js';
import { isOn, type Properties } from './properties.js';
import type { Font } from './styles.js';

export interface Note extends Range {
  readonly kind: NoteKind;
}

export interface WordFile {
  readonly output: Output;
  readonly fib: Fib;
  readonly pieces: readonly Piece[];
  readonly characterFormats: readonly Stretch[];
  readonly paragraphFormats: readonly Stretch[];
  readonly styles: readonly Properties[];
  readonly fonts: readonly Font[];
  readonly lists: readonly List[];
  /** By the position of their marks. */
  readonly notes: ReadonlyMap<number, Note>;
  /** The LaTeX of an object, by its number, if it is a formula that has not been taken yet. */
  takeFormula(object: number | undefined): string | undefined;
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

const BODY_TEXT_LEVEL = 9;
const PARAGRAPHS_PER_TURN = 256;
const FORM_DATA = { offset: 68, version: 0xffff_ffff, checkBox: 1, dropDown: 2 };

/**
 * Rebuilds tables and lists from Word's flat sequence of paragraphs ([MS-DOC] 2.4.3). Given a
 * `kind`, it wraps them in a `div` of that class, unless they are all empty.
 */
export async function writeStory(
  file: WordFile,
  story: Range,
  flow: Flow,
  kind?: string,
): Promise<void> {
  const fields = new Fields();
  const tables = new NestedTables(flow);
  let unopened = kind;
  let count = 0;

  function endParagraph(properties: Properties, endsCell: boolean): void {
    if (unopened && !flow.isInParagraph && !endsCell) return;
    if (unopened) flow.open('div', { class: unopened });
    unopened = undefined;
    const { list = 0, listLevel = 0, outlineLevel = BODY_TEXT_LEVEL, code, edges } = properties;
    const depth = properties.tableDepth || Number(isOn(properties.inTable) || endsCell);
    const endsRow = depth > 0 && isOn(depth > 1 ? properties.endsInnerRow : properties.endsRow);
    if (endsRow && !flow.isInParagraph) tables.endRow(depth, edges);
    else {
      tables.enter(depth);
      const item = file.lists[list - 1] && nextItem(file.lists[list - 1], listLevel);
      const { namedPlace } = properties;
      flow.endParagraph({
        ...item,
        namedPlace,
        isCode: code === 1,
        heading: headingOf(outlineLevel),
      });
      if (endsCell && depth > 0) tables.endCell(depth);
    }
  }

  for (const { text, position, character, paragraph } of runsOf(file, story)) {
    const isDeleted = isOn(character.deleted);
    const style = styleOf(character, paragraph, file);
    for (const { 0: token, index } of text.matchAll(TOKENS)) {
      const note = file.notes.get(position + index);
      const anchorsObject = token === Mark.fieldSeparator || token === Mark.data;
      const formula = anchorsObject && file.takeFormula(character.picture);
      if (formula && !isDeleted) flow.formula(formula);
      if (token === Mark.fieldBegin) fields.begin();
      else if (token === Mark.fieldSeparator) fields.separate();
      else if (token === Mark.fieldEnd) fields.end(flow, style);
      else if (token === Mark.data && !isDeleted && character.picture !== undefined)
        flow.text(formFieldAt(file.fib.data, character.picture));
      else if (note && !isDeleted && token.length <= LONGEST_MARK && token !== Mark.paragraph) {
        const mark = flow.markNote(note.kind, token < ' ' ? '' : token);
        await writeStory({ ...file, notes: new Map() }, note, flow.note(mark));
      } else if (token === Mark.paragraph || token === Mark.cell || token === Mark.section) {
        if (!flow.isInParagraph && token !== Mark.cell && (isDeleted || token === Mark.section))
          continue;
        fields.endParagraph();
        if (++count % PARAGRAPHS_PER_TURN === 0) await file.output.drain();
        endParagraph(paragraph, token === Mark.cell || isOn(paragraph.endsInnerCell));
      } else if (!isDeleted && !fields.absorb(token))
        flow.text(shownAs(token, character, file), { ...style, href: fields.href });
    }
  }
  if (flow.isInParagraph) endParagraph({}, false);
  tables.enter(0);
  flow.finish();
}

/** What the box or the list shows whose FFData ([MS-DOC] 2.9.78) lies at an offset in the Data stream, or '' for anything else. */
function formFieldAt(data: Uint8Array, offset: number): string {
  const reader = new ByteReader(data.subarray(offset + FORM_DATA.offset));
  if (reader.remaining < 16 || reader.u32() !== FORM_DATA.version) return '';
  const bits = reader.u16();
  const [kind, result] = [bits & 3, (bits >> 2) & 0x1f];
  const number = (): number => (reader.remaining < 2 ? 0 : reader.u16());
  const string = (ending: number): string =>
    decodeUtf16(reader.takeAtMost(2 * (number() + ending)));
  reader.skip(4);
  string(1);
  const byDefault = number();
  if (kind !== FORM_DATA.dropDown)
    return kind === FORM_DATA.checkBox ? valueOfField(result, byDefault) : '';
  // A format, two help texts and two macros come before the table of entries, which starts with a flag.
  for (let left = 5; left > 0; left--) string(1);
  const [, count] = [number(), number(), number()];
  return valueOfField(
    result,
    byDefault,
    Array.from({ length: Math.min(count, 25) }, () => string(0)),
  );
}

function shownAs(token: string, { symbol }: Properties, { fonts }: WordFile): string {
  if (token < ' ') return SHOWN_AS[token] ?? '';
  if (symbol === undefined) return token;
  const font = fonts[symbol & 0xffff]?.name ?? '';
  const sign = fromSymbolFont(font, String.fromCharCode(symbol >>> 16));
  return token.replaceAll('(', () => sign);
}

function styleOf(direct: Properties, paragraph: Properties, { styles, fonts }: WordFile): RunStyle {
  const named = styles[direct.characterStyle ?? -1] ?? {};
  const merged = { ...named, ...direct };
  const { script = 0, offset = 0, font = paragraph.font, symbol, doublyStruck } = merged;
  const toggled = (name: 'bold' | 'italic' | 'struck', inherited = isOn(named[name])): boolean => {
    const own = direct[name];
    return own === undefined ? inherited : isOn(own) !== (own >= 0x80 && inherited);
  };
  return {
    bold: toggled('bold'),
    italic: toggled('italic'),
    struck: toggled('struck', isOn(named.struck) || isOn(paragraph.struck)) || isOn(doublyStruck),
    code: named.code === 1,
    script: SCRIPTS[script],
    shift: (offset << 16) >> 16,
    size: merged.size,
    font: symbol === undefined ? fonts[font ?? -1]?.name : undefined,
  };
}

function* runsOf(file: WordFile, story: Range): Generator<Run> {
  const { pieces, fib, fonts } = file;
  const { main } = fib;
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
      const ownPage = fonts[character.font ?? paragraph.font ?? 0]?.codePage ?? fib.codePage;
      const codePage = fib.version === 8 ? WESTERN_CODE_PAGE : ownPage;
      const text = width === 2 ? decodeUtf16(bytes) : decodeCodePage(bytes, codePage);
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
