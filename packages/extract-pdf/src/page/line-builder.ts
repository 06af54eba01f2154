import { splitBefore } from '../arrays.js';
import { ACCENTS, placeAccent, withAccent } from './accents.js';
import { areLevel, type Box, boxAround, gapBetween } from './box.js';
import { faceBracketsInward, restoreEmbeddedPhrases } from './direction.js';
import type { Glyphs } from './glyphs.js';
import { changed, type Line, lineOf, RIGHT_TO_LEFT, type Run, type Tag } from './line.js';
import { withoutStandIns } from './stand-ins.js';

// In font sizes.
const WORD_GAP = 0.15;
const COLUMN_GAP = 0.9;
const LEADER_GAP = 2.5;

/** Most lines have nothing that needs mending. */
const UNUSUAL = /[^ -\u058f\u0900-\ud7ff\ufefd-\uffff]/;

/** A line as it is being gathered. */
interface Draft {
  readonly runs: Run[];
  /** The indexes of those that follow a gap, not a space. */
  readonly afterGaps: number[];
  readonly turn: number;
  readonly tag: Tag | undefined;
  /** Where its first and last characters start. */
  readonly startedAt: number;
  endedAt: number;
}

/** Gathers characters into lines. */
export class LineBuilder {
  readonly #drafts: Draft[] = [];
  /** As wide as the line so far, and as high as its largest text. */
  readonly #box: Box = boxAround([]);
  #size = -Infinity;
  /** The middle of the last character, if it is an accent that the next may be under. */
  #accentAt = Number.NaN;
  /** An accent is out of step with its line, so PDFium sees gaps on either side of it. */
  #isByAccent = false;

  add(glyph: Glyphs): void {
    const box = this.#box;
    const { text, separator, left, right, style, turn, tag } = glyph;
    const draft = this.#drafts.at(-1);
    const isAccent = text.length === 1 && ACCENTS.has(text);
    const mayBeJoined =
      separator === 'line' || (separator === 'gap' && (isAccent || this.#isByAccent));
    this.#isByAccent = isAccent;
    if (!draft || !this.#continues(glyph, draft)) {
      const runs = [{ text, left, right, isSpaced: false, style }];
      this.#drafts.push({ runs, afterGaps: [], turn, tag, startedAt: left, endedAt: left });
      box.left = left;
      box.right = right;
      this.#takeHeight(glyph);
    } else if ((isAccent || left < this.#accentAt) && this.#addAccented(glyph, draft.runs)) return;
    else {
      const { runs } = draft;
      const isSpaced = mayBeJoined
        ? gapBetween(box, glyph) > WORD_GAP * this.#size
        : separator !== 'none';
      const run = { text, left, right, isSpaced, style };
      const last = runs.length - 1;
      draft.endedAt = left;
      if (isSpaced && separator === 'gap') draft.afterGaps.push(runs.length);
      if (runs[last].style === style && !isSpaced) runs[last] = joinRuns(runs[last], run);
      else {
        runs.push(run);
        if (style.size >= this.#size) this.#takeHeight(glyph);
      }
    }
    box.left = Math.min(box.left, left);
    box.right = Math.max(box.right, right);
    this.#accentAt = isAccent ? (left + right) / 2 : Number.NaN;
  }

  finish(): Line[] {
    return this.#drafts.map(finishLine);
  }

  #takeHeight({ top, bottom, style }: Glyphs): void {
    this.#size = style.size;
    this.#box.top = top;
    this.#box.bottom = bottom;
  }

  /** Joins an accent and its letter, whichever comes first. */
  #addAccented({ text: character, left, right }: Glyphs, runs: Run[]): boolean {
    const last = runs[runs.length - 1];
    if (left < this.#accentAt && this.#accentAt < right && /\p{L}/u.test(character)) {
      const text =
        last.text.slice(0, -1) + withAccent(character[0], last.text.slice(-1)) + character.slice(1);
      runs[runs.length - 1] = changed(last, { text, right });
      this.#box.right = right;
      this.#accentAt = Number.NaN;
      return true;
    }
    const x = (left + right) / 2;
    const under = ACCENTS.has(character)
      ? runs.findIndex((run) => run.left < x && x < run.right)
      : -1;
    if (under >= 0) runs[under] = placeAccent(runs[under], character, x);
    return under >= 0;
  }

  #continues(glyph: Glyphs, { runs, turn, tag }: Draft): boolean {
    const { separator } = glyph;
    const gap = gapBetween(this.#box, glyph);
    const size = Math.max(this.#size, glyph.style.size);
    const isNear = gap < COLUMN_GAP * size;
    if (separator === 'none' && isNear) return glyph.tag === tag || !glyph.tag || !tag;
    if (glyph.tag !== tag || glyph.turn !== turn) return false;
    const isLeader = glyph.text === '.' && runs[runs.length - 1].text.endsWith('.');
    if (isLeader) return areLevel(this.#box, glyph) && Math.abs(gap) < LEADER_GAP * size;
    // PDFium also breaks a line at a raised or lowered character.
    if (separator === 'line')
      return areLevel(this.#box, glyph) && Math.abs(gap) < COLUMN_GAP * size;
    if (isNear) return areLevel(this.#box, glyph);
    // Text in two directions jumps about within its line.
    return runs.some(({ text }) => RIGHT_TO_LEFT.test(text));
  }
}

function finishLine(draft: Draft): Line {
  const { runs, afterGaps, turn, tag } = draft;
  if (afterGaps.length > 1 && afterGaps.length < runs.length - 1 && isLetterSpaced(draft))
    for (const at of afterGaps) runs[at] = changed(runs[at], { isSpaced: false });
  const line = lineOf(runs, turn, tag);
  return UNUSUAL.test(line.text) ? lineOf(mendText(draft, line.text), turn, tag) : line;
}

/** Whether real spaces part the words while gaps part most letters, as in "T I T L E  P A G E". */
function isLetterSpaced({ runs, afterGaps }: Draft): boolean {
  if (runs.filter(({ isSpaced }) => isSpaced).length === afterGaps.length) return false;
  const parted = afterGaps.filter((at) => /^\p{L}/u.test(runs[at].text)).length;
  const text = runs.map((run) => run.text).join('');
  return parted * 2 > (text.match(/\p{L}/gu)?.length ?? 0);
}

function mendText({ runs, startedAt, endedAt }: Draft, text: string): Run[] {
  const mended = endedAt < startedAt && RIGHT_TO_LEFT.test(text) ? mendDirection(runs) : runs;
  return withoutStandIns(mended);
}

/** Words change places, so only links still divide the line. */
function mendDirection(runs: readonly Run[]): Run[] {
  return splitBefore(runs, (run, before) => run.style.href !== before.style.href)
    .map((stretch) => stretch.reduce(joinRuns))
    .map((run) => changed(run, { text: faceBracketsInward(restoreEmbeddedPhrases(run.text)) }));
}

function joinRuns(run: Run, next: Run): Run {
  return {
    text: run.text + (next.isSpaced ? ' ' : '') + next.text,
    left: Math.min(run.left, next.left),
    right: Math.max(run.right, next.right),
    isSpaced: run.isSpaced,
    style: run.style,
  };
}
