import type { ParagraphStyle } from '../flow/flow.js';
import { formatNumeral } from './numerals.js';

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
