import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { resumption, withKernel } from '../kernel.js';
import { type Kernel, nameAt, textAt, writeText } from '../kernel-memory.js';
import { NO_ATTRIBUTES, type TextNode, type Tree, type TreeNode } from '../tree.js';
import { type LaidOut, offerLayout } from '../visible-text.js';
import { mayUseSheets } from './style-sheets.js';

/*
 * The kernel writes how many numbers there are, and then records of four, in document order.
 *   element:   its name, parent, end, and list of attributes. That is the number of an earlier
 *              list or, negated, how many attribute records follow.
 *   attribute: its name, whether it has a character reference, and its value's start and end.
 *   text:      its flags with their bits flipped, parent, start and end.
 */
const RECORD = 4;
const HAS_REFERENCE = 1;
const CONTINUES = 2;

/** The trees that their sheets are known to leave as they are. */
export const unstyled: WeakSet<Tree> = new WeakSet();

/**
 * The tree that parse5 would build, or null for the rare page that is left to it: one with frames,
 * NUL characters or very deep nesting, say.
 */
export function parseInKernel(source: string): Tree | null {
  const tree = withParsed(source, (kernel) => readTree(kernel, source));
  const resume = resumption();
  if (tree) offerLayout(tree, () => resume((kernel) => readLayout(kernel, tree)));
  return tree;
}

export function withParsed<Result>(
  source: string,
  read: (kernel: Kernel) => Result,
): Result | null {
  return withKernel((kernel) => {
    writeText(kernel, kernel.prepare(source.length), source);
    kernel.parse();
    return read(kernel);
  });
}

export function readTree(kernel: Kernel, source: string): Tree {
  const output = kernel.writeTree() / 4;
  const numbers = new Int32Array(kernel.memory.buffer);

  const nodes: TreeNode[] = [];
  const lists = [NO_ATTRIBUTES];
  for (let at = output + 1, last = output + numbers[output]; at < last; at += RECORD) {
    const head = numbers[at];
    const parent = numbers[at + 1];
    if (head < 0) {
      const text = source.slice(numbers[at + 2], numbers[at + 3]);
      nodes.push({ text: ~head === 0 ? text : completeText(text, ~head, nodes), parent });
      continue;
    }
    const end = numbers[at + 2];
    let list = numbers[at + 3];
    if (list < 0) {
      const attributes: Record<string, string> = {};
      for (; list < 0; list++) {
        at += RECORD;
        const value = source.slice(numbers[at + 2], numbers[at + 3]);
        attributes[nameAt(kernel, numbers, numbers[at])] = numbers[at + 1]
          ? decodeHTMLAttribute(value)
          : value;
      }
      list = lists.push(attributes) - 1;
    }
    nodes.push({ name: nameAt(kernel, numbers, head), attributes: lists[list], parent, end });
  }
  const tree = { nodes };
  if (!isStyled(kernel, source)) unstyled.add(tree);
  return tree;
}

function isStyled(kernel: Kernel, source: string): boolean {
  const header = kernel.writeSheetRules();
  if (header === 0) return true;
  const numbers = new Int32Array(kernel.memory.buffer, header);
  const rules: string[] = [];
  for (let at = 1; at < numbers[0]; at += 2) rules.push(source.slice(numbers[at], numbers[at + 1]));
  return mayUseSheets(source, rules);
}

/** A text that continues the last node takes its place. */
function completeText(written: string, flags: number, nodes: TreeNode[]): string {
  const text = flags & HAS_REFERENCE ? decodeHTML(written) : written;
  return flags & CONTINUES ? (nodes.pop() as TextNode).text + text : text;
}

/** See `Header` in assembly/text/walk.ts. */
const HEADER_NUMBERS = 3;

/** The visible text of the page that the kernel has just parsed, or null if it is not plain. */
export function readText(kernel: Kernel, source: string): string | null {
  const header = kernel.writeText(false);
  if (header === 0) return null;
  const text = textAfter(kernel, header);
  return isStyled(kernel, source) ? null : text;
}

/** As `readText`, once the page's tree has been read. */
function readLayout(kernel: Kernel, tree: Tree): LaidOut | null {
  const header = kernel.writeText(true);
  if (header === 0) return null;
  const [, start, end] = new Int32Array(kernel.memory.buffer, header, HEADER_NUMBERS);
  const places = new Int32Array(kernel.memory.buffer, start, (end - start) / 4);
  const pieces: string[] = [];
  const ids: number[] = [];
  const ends: number[] = [];
  for (let at = 0; at < places.length; at += 2) {
    pieces.push((tree.nodes[places[at]] as TextNode).text);
    ids.push(places[at]);
    ends.push(places[at + 1]);
  }
  return { tree, text: textAfter(kernel, header), pieces, ids, ends };
}

function textAfter(kernel: Kernel, header: number): string {
  const [end] = new Int32Array(kernel.memory.buffer, header, HEADER_NUMBERS);
  const start = header + 4 * HEADER_NUMBERS;
  return textAt(kernel, start, end - start).trimEnd();
}
