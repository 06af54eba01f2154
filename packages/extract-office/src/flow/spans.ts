import type { Attributes } from '@weblode/extract-core';

/** The attributes of a merged table cell, from the counts as a file spells them. */
export function spansOf(columns?: string, rows?: string): Attributes {
  return {
    ...(Number(columns) > 1 && { colspan: String(Number(columns)) }),
    ...(Number(rows) > 1 && { rowspan: String(Number(rows)) }),
  };
}
