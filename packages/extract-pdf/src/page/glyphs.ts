import type { Pdfium } from '../pdfium.js';
import type { Box } from './box.js';
import type { Font, Fonts } from './fonts.js';
import { ASCENT, DESCENT, type Link, type Style, type Tag } from './line.js';
import { Marks } from './marks.js';
import { Field, PIECE_LENGTH, type Pieces, readPieces } from './pieces.js';

/** What precedes a character. A `gap` is a space that the file lacks and PDFium inferred. */
export type Separator = 'none' | 'gap' | 'space' | 'line';

const SEPARATORS: readonly Separator[] = ['none', 'gap', 'space', 'line'];

/** What a page's characters may be marked by. */
export interface Surroundings {
  readonly fonts: Fonts;
  readonly links: readonly Link[];
  readonly rules: readonly Box[];
  readonly owners: ReadonlyMap<number, Tag>;
}

interface ScaledFont {
  readonly font: Font;
  readonly scale: number;
}

/** A cursor over the pieces of a page's text. One object serves them all. */
export class Glyphs implements Box {
  text = '';
  separator: Separator = 'line';
  left = Number.NaN;
  top = Number.NaN;
  right = Number.NaN;
  bottom = Number.NaN;
  turn = 0;
  tag: Tag | undefined;
  /** The same object for as long as nothing in it changes. */
  style!: Style;
  readonly #pdfium: Pdfium;
  readonly #textPage: number;
  readonly #around: Surroundings;
  readonly #pieces: Pieces;
  readonly #fonts = new Map<number, ScaledFont>();
  readonly #marksByTurn: Marks[] = [];
  /** Null on a line that has none. */
  #marks: Marks | null = null;
  /** Where the fields of this piece start, and where its text starts and ends. */
  #piece = -PIECE_LENGTH;
  #textStart = 0;
  #textEnd = 0;
  /** How much of the page's text has been given. */
  #given = 0;

  constructor(pdfium: Pdfium, textPage: number, around: Surroundings) {
    this.#pdfium = pdfium;
    this.#textPage = textPage;
    this.#around = around;
    this.#pieces = readPieces(pdfium, textPage);
  }

  /** Moves on, and says whether there was more. */
  advance(): boolean {
    const { text, integers, floats } = this.#pieces;
    const isAtSpace = this.#given < this.#textEnd && text[this.#given] === ' ';
    const start = isAtSpace ? ++this.#given : this.#given;
    this.separator = isAtSpace ? 'space' : 'none';
    if (start === this.#textEnd) {
      if (start === text.length) return false;
      this.#piece += PIECE_LENGTH;
      this.#textStart = start;
      this.#textEnd = integers[this.#piece + Field.textEnd];
      this.separator = SEPARATORS[integers[this.#piece + Field.separator]];
      if (integers[this.#piece + Field.object] !== 0) this.#readStyle();
    }
    this.left = floats[this.#piece + Field.left];
    this.right = floats[this.#piece + Field.right];
    this.#given = this.#marks ? this.#takeCharacter(this.#marks) : this.#textEnd;
    const { decode } = this.style.font;
    this.text = text.slice(start, this.#given);
    if (decode) this.text = Array.from(this.text, decode).join('');
    return true;
  }

  /** A link or a stroke may cover only part of a word. Says where the character ends. */
  #takeCharacter(marks: Marks): number {
    const { text, integers } = this.#pieces;
    const { kernel, scratch } = this.#pdfium;
    const index = integers[this.#piece + Field.index] + this.#given - this.#textStart;
    kernel.measure(scratch, this.turn, this.#textPage, index, scratch + 4 * PIECE_LENGTH);
    this.left = this.#pdfium.floats[Field.left];
    this.right = this.#pdfium.floats[Field.right];
    this.style = marks.styleOf(this, this.style);
    // A piece that starts with a surrogate is one character.
    return text.charCodeAt(this.#given) >= 0xd800 ? this.#textEnd : this.#given + 1;
  }

  #readStyle(): void {
    const { integers, floats } = this.#pieces;
    const turn = integers[this.#piece + Field.turn];
    const baseline = floats[this.#piece + Field.baseline];
    const { font, scale } = this.#fonts.get(integers[this.#piece + Field.font]) ?? this.#readFont();
    const size = Math.round(floats[this.#piece + Field.size] * scale * 20) / 20 || 1;
    this.tag = this.#around.owners.get(integers[this.#piece + Field.contentId]);
    const last: Style | undefined = this.style;
    const isInLine =
      last?.size === size && turn === this.turn && Math.abs(last.baseline - baseline) < 0.1;
    if (isInLine && last.font === font) return;
    this.turn = turn;
    this.top = baseline - ASCENT * size;
    this.bottom = baseline + DESCENT * size;
    this.style = { font, size, baseline, href: null, isStruck: false };
    if (isInLine) return;
    const marks = this.#marksByTurn[turn] ?? this.#readMarks(turn);
    this.#marks = marks.moveTo(this.style) ? marks : null;
  }

  #readMarks(turn: number): Marks {
    this.#marksByTurn[turn] = new Marks(this.#around.links, this.#around.rules, turn);
    return this.#marksByTurn[turn];
  }

  #readFont(): ScaledFont {
    const { api, scratch } = this.#pdfium;
    const fields = this.#pieces.integers.subarray(this.#piece);
    const size = this.#pieces.floats[this.#piece + Field.size];
    api.FPDFPageObj_GetBounds(
      fields[Field.object],
      scratch,
      scratch + 4,
      scratch + 8,
      scratch + 12,
    );
    const { floats } = this.#pdfium;
    const height = fields[Field.turn] & 1 ? floats[2] - floats[0] : floats[3] - floats[1];
    const font = this.#around.fonts.read(fields[Field.font], this.#pieces);
    // A Type 3 font may have any unit, and then only its ink tells how large it is.
    const hasOwnUnit = size > 0 && size < 2 && height > 3 * size;
    const scaled = { font, scale: hasOwnUnit ? (1.1 * height) / size : 1 };
    this.#fonts.set(fields[Field.font], scaled);
    return scaled;
  }
}
