import type { ParagraphStyle } from '../flow/paragraph-style.js';
import { formatNumeral } from './numerals.js';

export interface ListLevel {
  readonly start: number;
  /** A value of ST_NumberFormat. */
  readonly format: string;
  /** The label, in which `%1` to `%9` stand for the numbers of those levels. */
  readonly template: string;
  /** Whether every number in the label is shown in digits. */
  readonly isLegal?: boolean;
  /** The count restarts after an item of any level above this one; by default, of any above its own. */
  readonly restartLimit?: number;
}

/** One use of a list definition. All uses of a definition share its `counts`. */
export interface List {
  readonly levels: readonly (ListLevel | undefined)[];
  readonly counts: (number | undefined)[];
  /** Numbers that this use starts its levels at, once. */
  readonly restarts: Map<number, number>;
}

/** Counts one more item. Word stores no numbers, so they are worked out again (ECMA-376, 17.9). */
export function nextItem({ levels, counts, restarts }: List, depth: number): ParagraphStyle {
  const level = levels[depth];
  if (!level) return {};
  counts[depth] = restarts.get(depth) ?? (counts[depth] ?? level.start - 1) + 1;
  restarts.delete(depth);
  for (const [at, other] of levels.entries()) {
    if (at < depth) counts[at] ??= other?.start;
    else if (at > depth && other && depth < (other.restartLimit ?? at)) counts[at] = undefined;
  }
  // Converters carry an item on with a bullet that is only a space, in any font.
  const isContinued = level.template !== '' && level.template.replace('\uf020', '').trim() === '';
  if (level.format === 'bullet') return { list: { kind: 'ul', level: depth, isContinued } };
  const label = level.template.replace(/%([1-9])/g, (_, digit: string): string => {
    const at = Number(digit) - 1;
    const shown = levels[at];
    if (!shown) return '';
    return formatNumeral(counts[at] ?? shown.start, level.isLegal ? 'decimal' : shown.format);
  });
  return label.trim() ? { label: label.trim(), list: { kind: 'ol', level: depth } } : {};
}

export interface AutoNumber {
  /** A value of ST_TextAutonumberScheme, such as `alphaLcParenR`. */
  readonly scheme: string;
  readonly start: number;
}

const NUMERALS = new Map([
  ['alphaLc', 'lowerLetter'],
  ['alphaUc', 'upperLetter'],
  ['romanLc', 'lowerRoman'],
  ['romanUc', 'upperRoman'],
]);

/** Numbers the paragraphs of one shape. A run of numbers ends at any other paragraph that is not deeper. */
export class SlideNumbering {
  readonly #runs: (AutoNumber & { count: number })[] = [];

  next(depth: number, bullet: AutoNumber | boolean): ParagraphStyle {
    const level = Math.min(Math.max(Math.trunc(depth), 0), 8);
    const last = this.#runs[level];
    this.#runs.length = level;
    if (typeof bullet === 'boolean') return bullet ? { list: { kind: 'ul', level } } : {};
    const { scheme, start } = bullet;
    const count = last?.scheme === scheme && last.start === start ? last.count + 1 : start;
    this.#runs[level] = { scheme, start, count };
    const numeral = formatNumeral(count, NUMERALS.get(scheme.slice(0, 7)) ?? 'decimal');
    const opening = scheme.endsWith('ParenBoth') ? '(' : '';
    const closing = scheme.includes('Paren') ? ')' : scheme.endsWith('Plain') ? '' : '.';
    return { list: { kind: 'ol', level }, label: opening + numeral + closing };
  }
}
