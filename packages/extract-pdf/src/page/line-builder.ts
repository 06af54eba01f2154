import { ACCENTS, placeAccent, withAccent } from './accents.js';
import { areLevel, type Box, gapBetween } from './box.js';
import { faceBracketsInward, restoreEmbeddedPhrases } from './direction.js';
import type { Glyph } from './glyph.js';
import { type Line, lineOf, RIGHT_TO_LEFT, type Run, type Tag } from './line.js';

/** What precedes a character. A `gap` is a space that the file lacks and PDFium inferred. */
export type Separator = 'none' | 'gap' | 'space' | 'line';

// In font sizes.
const WORD_GAP = 0.15;
const COLUMN_GAP = 0.9;

/** PDFium gives a pair as two characters, and a font's faulty map may give only one of them. */
const LONE_SURROGATE = /\p{Surrogate}/gu;
/** Most lines have nothing that needs mending. */
const UNUSUAL = /[\u0590-\u08ff\ud800-\ufefc]/;

/** Gathers characters into lines. */
export class LineBuilder {
  readonly #lines: Line[] = [];
  #runs: Run[] = [];
  /** The runs that follow a gap. */
  #afterGaps: Run[] = [];
  #hasSpaces = false;
  /** As wide as the line so far, and as high as its largest text. */
  readonly #box: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  #size = 0;
  #turn = 0;
  #tag: Tag | undefined;
  #startedAt = 0;
  #endedAt = 0;
  /** The middle of the last character, if it is an accent that the next may be under. */
  #accentAt = Number.NaN;

  /** Takes a character, or the plain ones of a word. */
  add(character: string, glyph: Glyph, separator: Separator): void {
    const box = this.#box;
    const { left, right, style } = glyph;
    if (this.#runs.length === 0 || !this.#continues(glyph, separator)) this.#startLine(glyph);
    const last: Run | undefined = this.#runs[this.#runs.length - 1];
    if (last && this.#addAccented(character, glyph, last)) return;
    const isSpaced =
      last !== undefined &&
      (separator === 'line'
        ? gapBetween(box, glyph) > WORD_GAP * this.#size
        : separator !== 'none');
    if (last?.style === style && !isSpaced) {
      last.text += character;
      if (left < last.left) last.left = left;
      if (right > last.right) last.right = right;
    } else {
      const run = { text: character, left, right, isSpaced, style };
      this.#runs.push(run);
      if (isSpaced && separator === 'gap') this.#afterGaps.push(run);
      else this.#hasSpaces ||= isSpaced;
      if (style.size >= this.#size) {
        this.#size = style.size;
        box.top = glyph.top;
        box.bottom = glyph.bottom;
      }
    }
    if (left < box.left) box.left = left;
    if (right > box.right) box.right = right;
    this.#endedAt = left;
    this.#accentAt =
      character.length === 1 && ACCENTS.has(character) ? (left + right) / 2 : Number.NaN;
  }

  /** Joins an accent and its letter, whichever comes first. */
  #addAccented(character: string, { left, right }: Glyph, last: Run): boolean {
    if (left < this.#accentAt && this.#accentAt < right && /\p{L}/u.test(character)) {
      last.text =
        last.text.slice(0, -1) + withAccent(character[0], last.text.slice(-1)) + character.slice(1);
      last.right = this.#box.right = right;
      this.#accentAt = Number.NaN;
      return true;
    }
    const x = (left + right) / 2;
    const under =
      x < this.#box.right &&
      ACCENTS.has(character) &&
      this.#runs.find((run) => run.left < x && x < run.right);
    if (under) placeAccent(under, character, x);
    return Boolean(under);
  }

  finish(): Line[] {
    this.#endLine();
    return this.#lines;
  }

  #continues(glyph: Glyph, separator: Separator): boolean {
    const gap = gapBetween(this.#box, glyph);
    const size = Math.max(this.#size, glyph.style.size);
    const isNear = gap < COLUMN_GAP * size;
    if (separator === 'none' && isNear) return glyph.tag === this.#tag || !glyph.tag || !this.#tag;
    if (glyph.tag !== this.#tag || glyph.turn !== this.#turn) return false;
    // PDFium also breaks a line at a raised or lowered character.
    if (separator === 'line')
      return areLevel(this.#box, glyph) && Math.abs(gap) < COLUMN_GAP * size;
    if (isNear) return areLevel(this.#box, glyph);
    // Text in two directions jumps about within its line.
    return this.#runs.some(({ text }) => RIGHT_TO_LEFT.test(text));
  }

  #startLine({ left, right, turn, tag }: Glyph): void {
    this.#endLine();
    this.#box.left = this.#startedAt = left;
    this.#box.right = right;
    this.#size = 0;
    this.#turn = turn;
    this.#tag = tag;
  }

  #endLine(): void {
    const runs = this.#runs;
    if (runs.length === 0) return;
    if (this.#isLetterSpaced()) for (const run of this.#afterGaps) run.isSpaced = false;
    let line = lineOf(runs, this.#turn, this.#tag);
    if (UNUSUAL.test(line.text)) {
      const isReversed = this.#endedAt < this.#startedAt && RIGHT_TO_LEFT.test(line.text);
      const mended = isReversed ? mendDirection(runs) : runs;
      for (const run of mended) run.text = run.text.replace(LONE_SURROGATE, '\ufffd');
      line = lineOf(mended, this.#turn, this.#tag);
    }
    this.#lines.push(line);
    this.#runs = [];
    this.#afterGaps = [];
    this.#hasSpaces = false;
  }

  /** Whether real spaces part the words while gaps part most letters, as in "T I T L E  P A G E". */
  #isLetterSpaced(): boolean {
    if (!this.#hasSpaces || this.#afterGaps.length < 2) return false;
    const parted = this.#afterGaps.filter(({ text }) => /^\p{L}/u.test(text)).length;
    const text = this.#runs.map((run) => run.text).join('');
    return parted * 2 > (text.match(/\p{L}/gu)?.length ?? 0);
  }
}

/** Words change places, so only links still divide the line. */
function mendDirection(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (last?.style.href === run.style.href) {
      last.text += run.isSpaced ? ` ${run.text}` : run.text;
      last.left = Math.min(last.left, run.left);
      last.right = Math.max(last.right, run.right);
    } else joined.push(run);
  }
  for (const run of joined) run.text = faceBracketsInward(restoreEmbeddedPhrases(run.text));
  return joined;
}
