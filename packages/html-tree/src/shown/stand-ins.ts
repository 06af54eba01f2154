import type { ElementNode } from '../tree.js';

const BY_ROLE = new Map([
  ['table', 'table'],
  ['grid', 'table'],
  ['row', 'tr'],
  ['cell', 'td'],
  ['gridcell', 'td'],
  ['columnheader', 'th'],
  ['rowheader', 'th'],
]);
const AS_BLOCK = /(?:^|;)\s*display\s*:\s*block/i;
/** A bullet or a drop cap is floated, and stays in its line. */
const FLOATED = /float\s*:\s*(?:left|right)/i;

/** The element that a `div` or a `span` stands in for, by its role or its style. Any other is itself. */
export function nameShown({ name, attributes: { role, style } }: ElementNode): string {
  if (name !== 'div' && name !== 'span') return name;
  return (
    BY_ROLE.get(role) ?? (style && AS_BLOCK.test(style) && !FLOATED.test(style) ? 'div' : name)
  );
}
