import { faceBracketsInward, restoreEmbeddedPhrases } from './direction.js';
import type { Glyph } from './glyph.js';
import { areLevel, enclose, gapBetween, type Line, RIGHT_TO_LEFT, textOf } from './line.js';

/** What precedes a character. A `gap` is a space that the file lacks and PDFium inferred. */
export type Separator = 'none' | 'gap' | 'space' | 'line';

// In font sizes.
const WORD_GAP = 0.15;
const COLUMN_GAP = 0.9;

/** Stands for a gap until the line is complete. No visible character is a tab. */
const GAP = '\t';
/** PDFium gives a pair as two characters, and a font's faulty map may give only one of them. */
const LONE_SURROGATE = /\p{Surrogate}/gu;

/** Gathers characters into lines. */
export class LineBuilder {
  readonly #lines: Line[] = [];
  #line: Line | null = null;
  /** The lead of the line's size in a majority vote (Boyer and Moore, 1991). */
  #votes = 0;
  #startedAt = 0;
  #endedAt = 0;

  add(character: string, glyph: Glyph, separator: Separator): void {
    const line = this.#line;
    if (line && continues(line, glyph, separator)) {
      append(line, spaceFor(line, glyph, separator), character, glyph.href);
      enclose(line, glyph);
      if (this.#votes === 0) line.size = glyph.size;
      this.#votes += line.size === glyph.size ? 1 : -1;
    } else {
      this.#endLine();
      const { left, top, right, bottom, size, turn, tag, href } = glyph;
      this.#line = { left, top, right, bottom, size, turn, tag, runs: [{ text: character, href }] };
      this.#votes = 1;
      this.#startedAt = left;
    }
    this.#endedAt = glyph.left;
  }

  finish(): Line[] {
    this.#endLine();
    return this.#lines;
  }

  #endLine(): void {
    const line = this.#line;
    if (!line) return;
    const text = textOf(line);
    const gap = isLetterSpaced(text) ? '' : ' ';
    const isReversed = this.#endedAt < this.#startedAt && RIGHT_TO_LEFT.test(text);
    for (const run of line.runs) {
      run.text = run.text.replaceAll(GAP, gap).replace(LONE_SURROGATE, '\ufffd');
      if (isReversed) run.text = faceBracketsInward(restoreEmbeddedPhrases(run.text));
    }
    this.#lines.push(line);
    this.#line = null;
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

function spaceFor(line: Line, glyph: Glyph, separator: Separator): string {
  if (separator === 'line') return gapBetween(line, glyph) > WORD_GAP * glyph.size ? ' ' : '';
  if (separator === 'gap') return GAP;
  return separator === 'space' ? ' ' : '';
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

/** Whether real spaces part the words while gaps part most letters, as in "T I T L E  P A G E". */
function isLetterSpaced(text: string): boolean {
  if (!text.includes(' ') || !text.includes(GAP)) return false;
  const parted = text.match(/\p{L}(?=\t\p{L})/gu)?.length ?? 0;
  return parted * 2 > (text.match(/\p{L}/gu)?.length ?? 0);
}
