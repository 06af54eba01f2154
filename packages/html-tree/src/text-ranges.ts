import { isHidden } from './rendering.js';
import { isElement, type Tree } from './tree.js';

/** Offsets in a text, in UTF-16 code units, with the end excluded. */
export type TextRange = readonly [start: number, end: number];

/** The runs of a tree's visible text that come from the text nodes that `isPicked`. */
export function rangesOfNodes(
  tree: Tree,
  text: string,
  isPicked: (id: number) => boolean,
): TextRange[] {
  const ranges: [number, number][] = [];
  let isOpen = false;
  forEachRun(tree, text, (id, start, end) => {
    const picked = isPicked(id);
    if (picked && isOpen) ranges[ranges.length - 1][1] = end;
    else if (picked) ranges.push([start, end]);
    isOpen = picked;
  });
  return ranges;
}

/** Marks with 1, by id, the text nodes that begin inside one of the sorted ranges. */
export function nodesInRanges(tree: Tree, text: string, ranges: readonly TextRange[]): Uint8Array {
  const marks = new Uint8Array(tree.nodes.length);
  let next = 0;
  forEachRun(tree, text, (id, start) => {
    while (next < ranges.length && ranges[next][1] <= start) next++;
    if (next < ranges.length && ranges[next][0] <= start) marks[id] = 1;
  });
  return marks;
}

/** What is left of a text without the sorted ranges, with a line break in place of each. */
export function textOutside(text: string, ranges: readonly TextRange[]): string {
  if (ranges.length === 0) return text;
  const starts = [0, ...ranges.map(([, end]) => end)];
  return starts
    .map((start, place) => text.slice(start, ranges[place]?.[0]).trim())
    .filter((part) => part !== '')
    .join('\n');
}

/** Layout changes only white space, so all other characters pair up in order. */
function forEachRun(
  { nodes }: Tree,
  text: string,
  visit: (id: number, start: number, end: number) => void,
): void {
  let at = 0;
  for (let id = 1; id < nodes.length; id++) {
    const node = nodes[id];
    if (isElement(node)) {
      if (isHidden(node)) id = node.end - 1;
      continue;
    }
    const own = node.text.trim();
    if (own === '') continue;
    while (isBlank(text, at)) at++;
    const start = at;
    if (text.startsWith(own, at)) at += own.length;
    else {
      for (let i = 0; i < own.length; i++) {
        if (isBlank(own, i)) continue;
        while (isBlank(text, at)) at++;
        at++;
      }
    }
    visit(id, start, at);
  }
}

function isBlank(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code === 32 || (!(code > 32 && code < 160) && /\s/.test(text[at] ?? ''));
}
