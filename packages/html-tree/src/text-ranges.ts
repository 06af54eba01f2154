import { walkShown } from './shown/walk-shown.js';
import { isElement, type Tree } from './tree.js';

const NEAR = 32;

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

/**
 * Visits each piece of shown text, with where it lies in the visible text. Layout changes white
 * space and adds marks, so all other characters pair up in order. A formula goes by its first text.
 */
export function forEachRun(
  tree: Tree,
  text: string,
  visit: (id: number, start: number, end: number, shown: string) => void,
): void {
  let at = 0;
  let last: Parameters<typeof visit> | undefined;
  const ignore = (): void => {};
  const find = (character: string): number => text.indexOf(character, at) + 1 || text.length;
  walkShown(tree, {
    start: ignore,
    end: ignore,
    text(shown, id) {
      const own = shown.trim();
      if (own === '') return;
      // A closing mark belongs to the text before it.
      const first = find(own[0]) - 1;
      while (at < first && (text[at] === '~' || text[at] === ')') && last) last[2] = ++at;
      while (isBlank(text, at)) at++;
      const start = at;
      if (text.startsWith(own, first)) at = first + own.length;
      else for (let i = 0; i < own.length; i++) if (!isBlank(own, i)) at = find(own[i]);
      if (last) visit(...last);
      last = [firstTextFrom(tree, id), start, at, shown];
    },
  });
  if (last) visit(last[0], last[1], text.length, last[3]);
}

/** What an element stands for, such as a box or a number, goes with the text in or after it. */
function firstTextFrom({ nodes }: Tree, id: number): number {
  for (let at = id; at < Math.min(nodes.length, id + NEAR); at++) {
    const node = nodes[at];
    if (!isElement(node) && (at === id || /\S/.test(node.text))) return at;
  }
  return id;
}

function isBlank(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code === 32 || (!(code > 32 && code < 160) && /\s/.test(text[at] ?? ''));
}
