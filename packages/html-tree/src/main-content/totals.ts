import { type Paragraph, proseOf } from './paragraph.js';
import { isAside } from './roles.js';
import type { Survey } from './survey.js';

/** For each element by id, sums over the paragraphs in it, leaving out the asides that it holds. */
export interface Totals {
  readonly length: Float64Array;
  readonly linkedLength: Float64Array;
  readonly prose: Float64Array;
  readonly proseParagraphs: Float64Array;
}

export function totalsOf(page: Survey): Totals {
  return {
    length: sumUp(page, ({ length }: Paragraph): number => length),
    linkedLength: sumUp(page, ({ linkedLength }: Paragraph): number => linkedLength),
    prose: sumUp(page, proseOf),
    proseParagraphs: sumUp(page, (paragraph: Paragraph): number => Math.sign(proseOf(paragraph))),
  };
}

function sumUp(page: Survey, measure: (paragraph: Paragraph) => number): Float64Array {
  const { nodes } = page.tree;
  const sums = new Float64Array(nodes.length);
  for (const paragraph of page.paragraphs) sums[paragraph.holder] += measure(paragraph);
  for (let id = nodes.length - 1; id > 0; id--) {
    if (sums[id] > 0 && !isAside(page.roles[id])) sums[nodes[id].parent] += sums[id];
  }
  return sums;
}

/** The share of an element's text that is in links. */
export function linkedShare({ length, linkedLength }: Totals, id: number): number {
  return length[id] === 0 ? 0 : linkedLength[id] / length[id];
}
