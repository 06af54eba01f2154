import { isElement, type Tree } from './tree.js';
import { layOut, visibleText } from './visible-text.js';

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
  const { text: own, pieces, ids, ends } = layOut(tree);
  // A stored text may come from another version of the layout.
  const areEndsKnown = own === text;
  let last = -1;
  let start = 0;
  let at = 0;
  for (let piece = 0; piece < pieces.length; piece++) {
    const shown = pieces[piece];
    const lead = skipSpace(shown, 0);
    if (lead === shown.length) continue;
    const first = endOfNext(text, shown[lead], at) - 1;
    if (last >= 0) {
      // A closing mark belongs to the text before it.
      while (at < first && (text[at] === '~' || text[at] === ')')) at++;
      visit(firstTextFrom(tree, ids[last]), start, at, pieces[last]);
    }
    at = skipSpace(text, at);
    last = piece;
    start = at;
    if (areEndsKnown && ends[piece] >= 0) {
      at = Math.min(ends[piece], text.length);
      while (at > start && isBlank(text, at - 1)) at--;
    } else at = endOfPiece(text, shown.trim(), first, at);
  }
  if (last >= 0) visit(firstTextFrom(tree, ids[last]), start, text.length, pieces[last]);
}

function endOfNext(text: string, character: string, from: number): number {
  return text.indexOf(character, from) + 1 || text.length;
}

function endOfPiece(text: string, piece: string, first: number, from: number): number {
  if (text.startsWith(piece, first)) return first + piece.length;
  let at = from;
  for (let i = 0; i < piece.length; i++) if (!isBlank(piece, i)) at = endOfNext(text, piece[i], at);
  return at;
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
  return code < 160 ? code === 32 || (code >= 9 && code <= 13) : /\s/.test(text[at]);
}

export interface TextPlace {
  /** The id of a text node. */
  readonly node: number;
  /** In that node's own text, in UTF-16 code units. */
  readonly offset: number;
}

/**
 * Makes a function that leads from an offset in a tree's visible text to the character that it came
 * from. White space or a mark leads to the next character, and an offset past the last gives null. Making it
 * takes linear time; a call takes O(log n) and the length of one node.
 */
export function locateText(
  tree: Tree,
  text: string = visibleText(tree),
): (offset: number) => TextPlace | null {
  const pieces: { node: number; shown: string; start: number; end: number }[] = [];
  forEachRun(tree, text, (node, start, end, shown) => pieces.push({ node, shown, start, end }));
  return (wanted) => {
    let [low, high] = [0, pieces.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (pieces[middle].end > wanted) high = middle;
      else low = middle + 1;
    }
    if (low === pieces.length) return null;
    const { node, shown, start } = pieces[low];
    const source = tree.nodes[node];
    const own = isElement(source) ? '' : source.text;
    let offset = skipSpace(shown, 0);
    let i = text.indexOf(shown[offset], start);
    for (; i >= 0 && i < wanted && offset < shown.length; i = text.indexOf(shown[offset], i + 1))
      offset = skipSpace(shown, offset + 1);
    offset += Math.max(own.indexOf(shown), 0);
    return { node, offset: Math.min(offset, Math.max(own.length - 1, 0)) };
  };
}

function skipSpace(text: string, from: number): number {
  let at = from;
  while (at < text.length && isBlank(text, at)) at++;
  return at;
}
