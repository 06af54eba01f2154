import type { Attributes } from '@weblode/extract-core';
import { flatten } from '../arrays.js';
import { type Box, boxAround, widthOf } from './box.js';
import type { Font } from './fonts.js';

/** A clickable area, as upright text sees it. */
export interface Link extends Box {
  readonly href: string;
}

export interface Style {
  readonly font: Font;
  readonly size: number;
  readonly baseline: number;
  readonly href: string | null;
  readonly isStruck: boolean;
}

/** A word or as much of one as has the same style, with any plain small words after it. */
export interface Run {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  /** Whether a space comes before it. */
  readonly isSpaced: boolean;
  readonly style: Style;
}

/** An element of a tagged page: a heading, a paragraph, a cell, a list. */
export interface Tag {
  /** In XHTML; null for one that only groups others. */
  readonly name: string | null;
  readonly attributes?: Attributes;
  readonly children: Tag[];
}

/** Text on one baseline, up to a gap as wide as that between columns. */
export interface Line extends Box {
  readonly runs: readonly Run[];
  readonly text: string;
  /** Whether all of it has one style. */
  readonly isUniform: boolean;
  /** The font, size and baseline of most of it. */
  readonly font: Font;
  readonly size: number;
  readonly baseline: number;
  /** Quarter turns from upright. */
  readonly turn: number;
  readonly tag: Tag | undefined;
}

export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** In font sizes, from the baseline. Fonts' own figures are too often wild. */
export const ASCENT = 0.8;
export const DESCENT = 0.2;

/** A spread would give the copy another hidden class, and slow all code that reads runs. */
export function changed(run: Run, changes: Partial<Run>): Run {
  const { text = run.text, left = run.left, right = run.right } = changes;
  return { text, left, right, isSpaced: changes.isSpaced ?? run.isSpaced, style: run.style };
}

/** It is as high as its main text, or as the lines that it `joins`. */
export function lineOf(
  runs: readonly Run[],
  turn: number,
  tag: Tag | undefined,
  joins?: Box,
): Line {
  let { text, left, right } = runs[0];
  let isUniform = true;
  for (let i = 1; i < runs.length; i++) {
    const run = runs[i];
    text += run.isSpaced ? ` ${run.text}` : run.text;
    left = Math.min(left, run.left);
    right = Math.max(right, run.right);
    isUniform &&= run.style === runs[0].style;
  }
  const { font, size, baseline } = isUniform ? runs[0].style : mainStyleOf(runs);
  const top = Math.min(baseline - ASCENT * size, joins?.top ?? Infinity);
  const bottom = Math.max(baseline + DESCENT * size, joins?.bottom ?? -Infinity);
  return { left, top, right, bottom, runs, text, isUniform, font, size, baseline, turn, tag };
}

export function sliceLine(line: Line, start: number, end = line.runs.length): Line {
  const isWhole = start === 0 && end === line.runs.length;
  return isWhole ? line : lineOf(line.runs.slice(start, end), line.turn, line.tag);
}

/** Makes one line of several that stand side by side. */
export function joinLines(lines: readonly Line[]): Line {
  if (lines.length === 1) return lines[0];
  const runs = flatten(lines.map(({ runs }) => runs.with(0, changed(runs[0], { isSpaced: true }))));
  return lineOf(runs, lines[0].turn, lines[0].tag, boxAround(lines));
}

/** Whether a run is raised above its line or lowered below it. */
export function scriptOf(style: Style, line: Style | Line): 'sup' | 'sub' | null {
  const rise = (line.baseline - style.baseline) / line.size;
  const isSmaller = style.size < 0.92 * line.size;
  if (style.size > 1.05 * line.size || Math.abs(rise) > 0.8) return null;
  if (rise > (isSmaller ? 0.15 : 0.29)) return 'sup';
  return isSmaller && rise < -0.07 ? 'sub' : null;
}

/** Whether the first word of `next` would have fitted in this much room. */
export function wouldFit(next: Line, room: number): boolean {
  const space = next.text.indexOf(' ');
  return room > (widthOf(next) * (space < 0 ? next.text.length : space + 1)) / next.text.length;
}

/** A majority vote by characters (Boyer and Moore, 1991), which an exponent cannot win. */
function mainStyleOf(runs: readonly Run[]): Style {
  let main = runs[0].style;
  let lead = 0;
  for (let i = 0; i < runs.length; i++) {
    const { style, text } = runs[i];
    if (style !== main && style.size < main.size && scriptOf(style, main)) continue;
    const isSame = style.font === main.font && style.size === main.size;
    lead += isSame ? text.length : -text.length;
    if (
      lead < 0 ||
      (style.size > main.size && style.size < 2 * main.size && scriptOf(main, style))
    ) {
      main = style;
      lead = Math.abs(lead);
    }
  }
  return main;
}
