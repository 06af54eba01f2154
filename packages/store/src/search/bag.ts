import { isElement, type TextRange, type Tree, visibleText } from '@weblode/html-tree';
import { forEachSpan } from './tokens.js';

/** The words of a piece, unstemmed, since a long document's language is known only at its end. */
export interface Bag {
  /** Each once, with spaces between. */
  readonly tokens: string;
  /** For each token. One outside the main content counts for nothing, and one in a heading more. */
  readonly counts: Uint16Array;
  /** The words of main content. */
  readonly length: number;
}

const HEADING = /^(?:h[1-6]|dt)$/;
const HEADING_COUNT = 3;
const MOST_COUNT = 0xffff;

/** The bag of each piece of a section's text. */
export function bagsOf(
  tree: Tree,
  pieces: readonly string[],
  boilerplate: readonly TextRange[],
): Bag[] {
  const headings = headingsOf(tree);
  const isOutside = rangeTester(boilerplate);
  let offset = 0;
  return pieces.map((piece) => {
    const bag = bagOf(piece, headings, isOutside, offset);
    offset += piece.length;
    return bag;
  });
}

function bagOf(
  piece: string,
  headings: ReadonlySet<string>,
  isOutside: (offset: number) => boolean,
  offset: number,
): Bag {
  const places = new Map<string, number>();
  const counts: number[] = [];
  let length = 0;
  let last = -1;
  let lineEnd = -1;
  let weight = 1;
  forEachSpan(piece, (start, end, position) => {
    if (start > lineEnd && headings.size > 0) {
      lineEnd = piece.indexOf('\n', start);
      if (lineEnd < 0) lineEnd = piece.length;
      const line = piece.slice(piece.lastIndexOf('\n', start) + 1, lineEnd);
      weight = headings.has(line) ? HEADING_COUNT : 1;
    }
    const count = isOutside(offset + start) ? 0 : weight;
    const token = piece.slice(start, end);
    const place = places.get(token);
    if (place === undefined) places.set(token, counts.push(count) - 1);
    else counts[place] = Math.min(counts[place] + count, MOST_COUNT);
    if (count > 0 && position > last) length++;
    last = position;
  });
  return { tokens: [...places.keys()].join(' '), counts: new Uint16Array(counts), length };
}

/** Makes a test of whether an offset lies in one of the sorted ranges. Ask in order. */
export function rangeTester(ranges: readonly TextRange[]): (offset: number) => boolean {
  let next = 0;
  return (offset) => {
    while (next < ranges.length && ranges[next][1] <= offset) next++;
    return next < ranges.length && ranges[next][0] <= offset;
  };
}

function headingsOf(tree: Tree): Set<string> {
  const headings = new Set<string>();
  for (let id = 0; id < tree.nodes.length; id++) {
    const node = tree.nodes[id];
    if (!isElement(node) || node.name.length !== 2 || !HEADING.test(node.name)) continue;
    headings.add(visibleText(tree, id));
    id = node.end - 1;
  }
  return headings;
}
