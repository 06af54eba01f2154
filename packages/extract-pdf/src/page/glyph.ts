import type { Pdfium } from '../pdfium.js';
import { type Box, heightOf, middleOf, turned, widthOf } from './box.js';
import type { Font, Fonts } from './fonts.js';
import { ASCENT, DESCENT, type Link, type Style, type Tag } from './line.js';

const FILL_AND_STROKE = 2;
/** For each turn, which of a rectangle's left, top, right and bottom a character starts at. */
const STARTS_AT = [0, 3, 2, 1];
/** In font sizes, for each character of a word. */
const WIDEST_AVERAGE = 0.85;
/** In font sizes. */
const STROKE_OVERHANG = 0.6;
const NONE: readonly Box[] = [];

/** What a page's characters may be marked by. */
export interface Surroundings {
  readonly fonts: Fonts;
  readonly links: readonly Link[];
  readonly rules: readonly Box[];
  readonly owners: ReadonlyMap<number, Tag>;
}

/** A cursor over the characters of a page. One object serves them all, since there are so many. */
export class Glyph implements Box {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  turn = 0;
  tag: Tag | undefined;
  /** The same object for as long as nothing in it changes. */
  style!: Style;
  readonly #pdfium: Pdfium;
  readonly #text: number;
  readonly #around: Surroundings;
  readonly #fonts = new Map<number, { font: Font; scale: number }>();
  readonly #rulesByTurn: Box[][] = [];
  /** The rules at the height where they would strike this line out. */
  #strokes = NONE;
  readonly #begun = new Set<Box>();
  readonly #linksByTurn: Link[][] = [];
  /** The links at the height of this line. */
  #links: readonly Link[] = [];
  #object = -1;

  constructor(pdfium: Pdfium, text: number, around: Surroundings) {
    this.#pdfium = pdfium;
    this.#text = text;
    this.#around = around;
  }

  /** Takes in the characters from `start` towards `limit` that are alike, and says where they end. */
  moveTo(start: number, limit: number): number {
    const objectAt = this.#pdfium.api.FPDFText_GetTextObject;
    const object = objectAt(this.#text, start);
    if (object !== this.#object) this.#readStyle(object, start);
    this.#measure(start);
    if (this.#strokes.length + this.#links.length > 0) {
      this.#readMarks();
      return start + 1;
    }
    let end = limit;
    if (limit > start + 1 && objectAt(this.#text, limit - 1) !== object) {
      for (end = start + 1; objectAt(this.#text, end) === object; ) end++;
    }
    if (end === start + 1) return end;
    const { left, right } = this;
    this.#measure(end - 1);
    // Spacing between characters can hide the gap between two columns.
    const isCompact =
      this.right > left && this.right - left < WIDEST_AVERAGE * (end - start) * this.style.size;
    this.left = left;
    if (!isCompact) this.right = right;
    return isCompact ? end : start + 1;
  }

  #measure(index: number): void {
    const pdfium = this.#pdfium;
    pdfium.api.FPDFText_GetLooseCharBox(this.#text, index, pdfium.scratch);
    const { floats } = pdfium;
    const sign = this.turn < 2 ? 1 : -1;
    this.left = sign * floats[STARTS_AT[this.turn]];
    this.right = sign * floats[STARTS_AT[this.turn] ^ 2];
  }

  #readMarks(): void {
    const centre = (this.left + this.right) / 2;
    const isOver = ({ left, right }: Box): boolean => left < centre && centre < right;
    const href = this.#links.find(isOver)?.href ?? null;
    const { font, size, baseline } = this.style;
    const stroke = this.#strokes.find(isOver);
    // A chart's line may cross a label too, but does not start at one of its characters.
    if (stroke && this.left - stroke.left < STROKE_OVERHANG * size) this.#begun.add(stroke);
    const isStruck = stroke !== undefined && this.#begun.has(stroke);
    if (href !== this.style.href || isStruck !== this.style.isStruck)
      this.style = { font, size, baseline, href, isStruck };
  }

  #readStyle(object: number, index: number): void {
    const pdfium = this.#pdfium;
    const { api, scratch } = pdfium;
    this.#object = object;
    api.FPDFText_GetMatrix(this.#text, index, scratch);
    const fontSize = api.FPDFText_GetFontSize(this.#text, index);
    const { floats } = pdfium;
    const turn = turnOf(floats[0] * fontSize, floats[1] * fontSize);
    const stated = Math.abs(fontSize) * Math.sqrt(floats[2] ** 2 + floats[3] ** 2);
    const baseline = (turn === 1 || turn === 2 ? 1 : -1) * floats[turn & 1 ? 4 : 5];
    const { font, scale } = this.#fontOf(object, stated, turn);
    const size = Math.round(stated * scale * 20) / 20 || 1;
    const { owners } = this.#around;
    if (owners.size > 0) this.tag = owners.get(api.FPDFPageObj_GetMarkedContentID(object));
    const last: Style | undefined = this.style;
    const isInLine =
      last?.size === size && turn === this.turn && Math.abs(last.baseline - baseline) < 0.1;
    if (isInLine && last.font === font) return;
    this.turn = turn;
    this.top = baseline - ASCENT * size;
    this.bottom = baseline + DESCENT * size;
    this.style = { font, size, baseline, href: null, isStruck: false };
    if (isInLine) return;
    this.#strokes = this.#rulesBetween(baseline - 0.45 * size, baseline - 0.17 * size);
    const middle = baseline - 0.3 * size;
    this.#linksByTurn[turn] ??= this.#around.links.map((link) => ({
      href: link.href,
      ...turned(link, turn),
    }));
    this.#links = this.#linksByTurn[turn].filter(
      ({ top, bottom }) => top <= middle && middle <= bottom,
    );
  }

  #fontOf(object: number, size: number, turn: number): { font: Font; scale: number } {
    const { api, scratch } = this.#pdfium;
    const handle = api.FPDFTextObj_GetFont(object);
    const isOutlined = api.FPDFTextObj_GetTextRenderMode(object) === FILL_AND_STROKE;
    const key = isOutlined ? -handle : handle;
    let known = this.#fonts.get(key);
    if (!known) {
      api.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
      const { floats } = this.#pdfium;
      const height = turn & 1 ? floats[2] - floats[0] : floats[3] - floats[1];
      const font = this.#around.fonts.read(handle, isOutlined);
      // A Type 3 font may have any unit, and then only its ink tells how large it is.
      const hasOwnUnit = size > 0 && size < 2 && height > 3 * size;
      known = { font, scale: hasOwnUnit ? (1.1 * height) / size : 1 };
      this.#fonts.set(key, known);
    }
    return known;
  }

  #rulesBetween(top: number, bottom: number): readonly Box[] {
    this.#rulesByTurn[this.turn] ??= this.#around.rules
      .map((rule) => turned(rule, this.turn))
      .filter((rule) => widthOf(rule) > 2 * heightOf(rule))
      .sort((a, b) => middleOf(a) - middleOf(b));
    const rules = this.#rulesByTurn[this.turn];
    const start = countBefore(rules, top);
    const end = countBefore(rules, bottom);
    return start < end ? rules.slice(start, end) : NONE;
  }
}

function turnOf(x: number, y: number): number {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 2 : 0;
  return y < 0 ? 3 : 1;
}

function countBefore(rules: readonly Box[], y: number): number {
  let low = 0;
  for (let high = rules.length; low < high; ) {
    const half = (low + high) >> 1;
    if (middleOf(rules[half]) < y) low = half + 1;
    else high = half;
  }
  return low;
}
