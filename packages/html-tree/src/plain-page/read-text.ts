import { type Kernel, textAt } from '../kernel-memory.js';
import type { TextNode, Tree } from '../tree.js';
import type { LaidOut } from '../visible-text.js';

/** See `Header` in assembly/text/walk.ts. */
const HEADER_NUMBERS = 3;

/** The visible text of the page that the kernel has just parsed, or null if it is not plain. */
export function readText(kernel: Kernel): string | null {
  const header = kernel.writeText(false);
  return header === 0 ? null : textAfter(kernel, header);
}

/** As `readText`, once the page's tree has been read. */
export function readLayout(kernel: Kernel, tree: Tree): LaidOut | null {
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
