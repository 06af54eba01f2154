import type { Pdfium } from '../pdfium.js';
import { Glyph } from './glyph.js';
import {
  areLevel,
  enclose,
  gapBetween,
  type Line,
  type Link,
  RIGHT_TO_LEFT,
  type Tag,
  textOf,
} from './line.js';

/** PDFium puts this for a hyphen that ends a line, and leaves the line break out. */
const LINE_END_HYPHEN = 0x02;
const LINE_FEED = 0x0a;
const SPACE = 0x20;
const MAX_CODE_POINT = 0x10ffff;

// In font sizes.
const WORD_GAP = 0.15;
const COLUMN_GAP = 0.9;

type Separator = 'none' | 'space' | 'line';

/** The text of a page as lines, in the order that it is drawn. */
export function readLines(
  pdfium: Pdfium,
  page: number,
  links: readonly Link[],
  owners: ReadonlyMap<number, Tag>,
): Line[] {
  const { api } = pdfium;
  const text = api.FPDFText_LoadPage(page);
  const glyph = new Glyph(pdfium, text, links, owners);
  const builder = new LineBuilder();
  let separator: Separator = 'line';
  for (let i = 0, count = api.FPDFText_CountChars(text); i < count; i++) {
    const code = api.FPDFText_GetUnicode(text, i);
    const isHyphen = code === LINE_END_HYPHEN && api.FPDFText_IsHyphen(text, i) === 1;
    if (isHyphen || isVisible(code)) {
      glyph.moveTo(i);
      builder.add(isHyphen ? '-' : String.fromCodePoint(code), glyph, separator);
      separator = isHyphen ? 'line' : 'none';
    } else if (code === LINE_FEED) {
      separator = 'line';
    } else if (separator === 'none' && code > LINE_END_HYPHEN) {
      separator = 'space';
    }
  }
  api.FPDFText_ClosePage(text);
  return builder.lines;
}

function isVisible(code: number): boolean {
  const isControl = code <= SPACE || (code >= 0x7f && code <= 0xa0);
  return !isControl && code <= MAX_CODE_POINT && (code & 0xfffe) !== 0xfffe;
}

class LineBuilder {
  readonly lines: Line[] = [];
  /** The lead of the line's size in a majority vote (Boyer and Moore, 1991). */
  #votes = 0;

  add(character: string, glyph: Glyph, separator: Separator): void {
    const line = this.lines.at(-1);
    if (!line || !continues(line, glyph, separator)) {
      const { left, top, right, bottom, size, turn, tag, href } = glyph;
      this.lines.push({
        left,
        top,
        right,
        bottom,
        size,
        turn,
        tag,
        runs: [{ text: character, href }],
      });
      this.#votes = 1;
      return;
    }
    const isSpaced =
      separator === 'space' ||
      (separator === 'line' && gapBetween(line, glyph) > WORD_GAP * glyph.size);
    append(line, isSpaced ? ' ' : '', character, glyph.href);
    enclose(line, glyph);
    if (this.#votes === 0) line.size = glyph.size;
    this.#votes += line.size === glyph.size ? 1 : -1;
  }
}

function continues(line: Line, glyph: Glyph, separator: Separator): boolean {
  if (separator === 'none') return glyph.tag === line.tag || !glyph.tag || !line.tag;
  if (glyph.tag !== line.tag || glyph.turn !== line.turn) return false;
  const size = Math.max(line.size, glyph.size);
  const gap = gapBetween(line, glyph);
  // PDFium also breaks a line at a raised or lowered character.
  if (separator === 'line') return areLevel(line, glyph) && Math.abs(gap) < COLUMN_GAP * size;
  // Text in two directions jumps about within its line.
  return gap < COLUMN_GAP * size || RIGHT_TO_LEFT.test(textOf(line));
}

/** A space at the edge of a link stays outside it. */
function append({ runs }: Line, space: string, character: string, href: string | null): void {
  const last = runs[runs.length - 1];
  if (last.href === href) {
    last.text += space + character;
    return;
  }
  if (space) runs.push({ text: space, href: null });
  runs.push({ text: character, href });
}
