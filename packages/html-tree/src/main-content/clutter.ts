import { nameOf } from '../navigation.js';
import { isCell, isHeading } from '../rendering.js';
import { type ElementNode, isElement } from '../tree.js';
import { titleOf } from '../visible-text.js';
import { isMostlyLinked, type Paragraph, proseOf } from './paragraph.js';
import type { Survey } from './survey.js';
import type { Totals } from './totals.js';

/** Marks with 1, by id, the elements and texts in the container that are not the article's. */
export function findClutter(page: Survey, totals: Totals, container: number): Uint8Array {
  const clutter = markAsides(page, container);
  const { end } = page.tree.nodes[container] as ElementNode;
  const inside = page.paragraphs.filter(
    ({ holder }: Paragraph): boolean => holder >= container && holder < end && !clutter[holder],
  );
  const unlinked = inside.filter(
    (paragraph: Paragraph): boolean => !isNavigation(page, totals, paragraph),
  );
  const kept = new Set(trimHeadings(page, unlinked));
  for (const paragraph of inside) {
    if (!kept.has(paragraph)) for (const id of paragraph.texts) clutter[id] = 1;
  }
  markEmptied(page, clutter, kept);
  clutter[container] = 0;
  return clutter;
}

function markAsides(page: Survey, container: number): Uint8Array {
  const { nodes } = page.tree;
  const clutter = new Uint8Array(nodes.length);
  for (let id = container + 1; id < (nodes[container] as ElementNode).end; id++) {
    const role = page.roles[id];
    if (role === undefined || role === 'plain' || role === 'article') continue;
    const { end } = nodes[id] as ElementNode;
    if (role !== 'furniture' || !framesQuotation(page, id)) clutter.fill(1, id, end);
    if (clutter[id]) id = end - 1;
  }
  return clutter;
}

/** A frame holds its quotation within this many nodes of its start. */
const FRAME_SIZE = 12;

/** Embedded posts and code come in frames with names such as `social-embed` and `code-toolbar`. */
function framesQuotation({ tree }: Survey, id: number): boolean {
  const { name, end } = tree.nodes[id] as ElementNode;
  if (name === 'aside') return false;
  for (let at = id; at < Math.min(end, id + FRAME_SIZE); at++) {
    const inner = nameOf(tree, at);
    if (inner === 'blockquote' || inner === 'pre') return true;
  }
  return false;
}

/** A cell is judged with its row, so that a table of data keeps its linked column. */
function isNavigation({ tree }: Survey, totals: Totals, paragraph: Paragraph): boolean {
  if (!isMostlyLinked(paragraph.length, paragraph.linkedLength)) return false;
  const { name, parent } = tree.nodes[paragraph.holder] as ElementNode;
  if (!isCell(name) || parent === -1) return true;
  return isMostlyLinked(totals.length[parent], totals.linkedLength[parent]);
}

/** Drops the headline, which the title repeats, and the headings of what was dropped at the end. */
function trimHeadings({ tree }: Survey, paragraphs: readonly Paragraph[]): Paragraph[] {
  const holderName = ({ holder }: Paragraph): string => nameOf(tree, holder);
  const isBody = (paragraph: Paragraph): boolean => !isHeading(holderName(paragraph));
  const body = paragraphs.slice(0, paragraphs.findLastIndex(isBody) + 1);
  const opening = body.find(
    (paragraph: Paragraph): boolean => holderName(paragraph) === 'h1' || proseOf(paragraph) > 0,
  );
  if (!opening || holderName(opening) !== 'h1' || titleOf(tree) === null) return body;
  return body.filter(({ holder }: Paragraph): boolean => holder !== opening.holder);
}

/** Marks the elements that have lost all their text, so that no empty list or link is left. */
function markEmptied(page: Survey, clutter: Uint8Array, kept: ReadonlySet<Paragraph>): void {
  const { nodes } = page.tree;
  const HAD_TEXT = 1;
  const KEEPS_CONTENT = 2;
  const states = new Uint8Array(nodes.length);
  for (const paragraph of page.paragraphs) {
    for (const id of paragraph.texts) states[id] = kept.has(paragraph) ? KEEPS_CONTENT : HAD_TEXT;
  }
  for (let id = nodes.length - 1; id > 0; id--) {
    const node = nodes[id];
    if (isElement(node) && node.name === 'img' && !clutter[id]) states[id] = KEEPS_CONTENT;
    if (states[id] === HAD_TEXT) clutter[id] = 1;
    states[node.parent] |= states[id];
  }
}
