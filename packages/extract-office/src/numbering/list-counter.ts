import type { ParagraphStyle } from '../flow/flow.js';
import { formatNumeral } from './numerals.js';

export interface ListLevel {
  readonly start: number;
  /** A value of ST_NumberFormat. */
  readonly format: string;
  /** The label, in which `%1` to `%9` stand for the numbers of those levels. */
  readonly template: string;
  /** Whether every number in the label is shown in digits. */
  readonly isLegal: boolean;
  /** The count restarts after an item of any level above this one. */
  readonly restartLimit: number;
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
    else if (at > depth && other && depth < other.restartLimit) counts[at] = undefined;
  }
  // Converters carry an item on with a bullet that is only a space.
  const isContinued = level.template !== '' && level.template.trim() === '';
  if (level.format === 'bullet') return { list: { kind: 'ul', level: depth, isContinued } };
  const label = level.template.replace(/%([1-9])/g, (_, digit: string): string => {
    const at = Number(digit) - 1;
    const shown = levels[at];
    if (!shown) return '';
    return formatNumeral(counts[at] ?? shown.start, level.isLegal ? 'decimal' : shown.format);
  });
  return label.trim() ? { label: label.trim(), list: { kind: 'ol', level: depth } } : {};
}
