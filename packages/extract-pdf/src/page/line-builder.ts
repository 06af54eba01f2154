import { ACCENTS, placeAccent, withAccent } from './accents.js';
import { areLevel, type Box, boxAround, gapBetween } from './box.js';
import { faceBracketsInward, restoreEmbeddedPhrases } from './direction.js';
import type { Glyphs } from './glyphs.js';
import { type Line, lineOf, RIGHT_TO_LEFT, type Run, type Style, type Tag } from './line.js';

// In font sizes.
const WORD_GAP = 0.15;
const COLUMN_GAP = 0.9;
const LEADER_GAP = 2.5;

/** PDFium gives a pair as two characters, and a font's faulty map may give only one of them. */
const LONE_SURROGATE = /\p{Surrogate}/gu;
/** Most lines have nothing that needs mending. */
const UNUSUAL = /[\u0590-\u08ff\ud800-\ufefc]/;

/** A line as it is being gathered. */
interface Draft {
  readonly runs: Run[];
  /** Those that follow a gap, not a space. */
  readonly afterGaps: Run[];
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
  #mainStyle: Style | undefined;
  #size = -Infinity;
  /** The middle of the last character, if it is an accent that the next may be under. */
  #accentAt = Number.NaN;
  /** An accent is out of step with its line, so PDFium sees gaps on either side of it. */
  #isByAccent = false;

  add(glyph: Glyphs): void {
    if (!this.#addNextWord(glyph)) this.#addAny(glyph);
  }

  /** Nearly every piece is just the next word of its line, and needs none of the other tests. */
  #addNextWord({ text, separator, left, right, style, tag }: Glyphs): boolean {
    const gap = left - this.#box.right;
    const isSpaced = separator === 'space' || separator === 'gap';
    if (!isSpaced || !(gap > 0 && gap < COLUMN_GAP * style.size) || this.#isByAccent) return false;
    const draft = this.#drafts[this.#drafts.length - 1];
    if (style !== this.#mainStyle || tag !== draft.tag || (text.length === 1 && ACCENTS.has(text)))
      return false;
    const run = { text, left, right, isSpaced, style };
    draft.runs.push(run);
    if (separator === 'gap') draft.afterGaps.push(run);
    draft.endedAt = left;
    this.#box.right = right;
    return true;
  }

  #addAny(glyph: Glyphs): void {
    const box = this.#box;
    const { text, left, right } = glyph;
    const draft = this.#drafts.at(-1);
    const isAccent = text.length === 1 && ACCENTS.has(text);
    const mayBeJoined =
      glyph.separator === 'line' || (glyph.separator === 'gap' && (isAccent || this.#isByAccent));
    this.#isByAccent = isAccent;
    if (!draft || !this.#continues(glyph, draft)) this.#start(glyph);
    else if ((isAccent || left < this.#accentAt) && this.#addAccented(glyph, draft.runs)) return;
    else
      this.#append(
        glyph,
        draft,
        mayBeJoined ? gapBetween(box, glyph) > WORD_GAP * this.#size : glyph.separator !== 'none',
      );
    if (left < box.left) box.left = left;
    if (right > box.right) box.right = right;
    this.#accentAt = isAccent ? (left + right) / 2 : Number.NaN;
  }

  finish(): Line[] {
    return this.#drafts.map(finishLine);
  }

  #start(glyph: Glyphs): void {
    const { text, left, right, style, turn, tag } = glyph;
    const runs = [{ text, left, right, isSpaced: false, style }];
    this.#drafts.push({ runs, afterGaps: [], turn, tag, startedAt: left, endedAt: left });
    this.#box.left = left;
    this.#box.right = right;
    this.#takeHeight(glyph);
  }

  #append(glyph: Glyphs, draft: Draft, isSpaced: boolean): void {
    const { text, separator, left, right, style } = glyph;
    const last = draft.runs[draft.runs.length - 1];
    draft.endedAt = left;
    if (last.style === style && !isSpaced) {
      last.text += text;
      if (left < last.left) last.left = left;
      if (right > last.right) last.right = right;
      return;
    }
    const run = { text, left, right, isSpaced, style };
    draft.runs.push(run);
    if (isSpaced && separator === 'gap') draft.afterGaps.push(run);
    if (style.size >= this.#size) this.#takeHeight(glyph);
  }

  #takeHeight({ top, bottom, style }: Glyphs): void {
    this.#mainStyle = style;
    this.#size = style.size;
    this.#box.top = top;
    this.#box.bottom = bottom;
  }

  /** Joins an accent and its letter, whichever comes first. */
  #addAccented({ text: character, left, right }: Glyphs, runs: readonly Run[]): boolean {
    const last = runs[runs.length - 1];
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
      runs.find((run) => run.left < x && x < run.right);
    if (under) placeAccent(under, character, x);
    return Boolean(under);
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
    for (const run of afterGaps) run.isSpaced = false;
  const line = lineOf(runs, turn, tag);
  return UNUSUAL.test(line.text) ? lineOf(mendText(draft, line.text), turn, tag) : line;
}

/** Whether real spaces part the words while gaps part most letters, as in "T I T L E  P A G E". */
function isLetterSpaced({ runs, afterGaps }: Draft): boolean {
  if (runs.filter(({ isSpaced }) => isSpaced).length === afterGaps.length) return false;
  const parted = afterGaps.filter(({ text }) => /^\p{L}/u.test(text)).length;
  const text = runs.map((run) => run.text).join('');
  return parted * 2 > (text.match(/\p{L}/gu)?.length ?? 0);
}

function mendText({ runs, startedAt, endedAt }: Draft, text: string): Run[] {
  const mended = endedAt < startedAt && RIGHT_TO_LEFT.test(text) ? mendDirection(runs) : runs;
  for (const run of mended) run.text = run.text.replace(LONE_SURROGATE, '\ufffd');
  return mended;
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
