import { changed, type Line, lineOf, scriptOf, sliceLine } from '../page/line.js';
import { type Block, blockOf } from './block.js';
import { BULLET, CONTENTS_ENTRY, LABEL } from './patterns.js';

const NUMBER = /[\p{L}\d]/u;

/** Slides number their items in small discs, with no stop. */
export function hasBadge(line: Line): boolean {
  const { text, style } = line.runs[0];
  return (
    style.size < 0.8 * line.size &&
    !scriptOf(style, line) &&
    /^\d\d?$/.test(text) &&
    line.runs[1]?.left - line.runs[0].right > 0.5 * line.size
  );
}

/** Takes the bullet or number off the start of an item's text. */
export function takeLabel(item: Block): void {
  const [first, ...rest] = item.parts[0] ?? [];
  const label = first && labelOf(first, rest.length > 0 || item.children.length > 0);
  if (!label) return;
  if (isNumber(label)) item.label = /^\d+$/.test(label) ? `${label}.` : label;
  const [run, ...runs] = first.runs;
  const left =
    run.text === label ? runs : [changed(run, { text: run.text.slice(label.length) }), ...runs];
  item.parts[0] = left.length > 0 ? [lineOf(left, first.turn, first.tag), ...rest] : rest;
}

/** Puts paragraphs that start with labels in lists, nested by their indents. */
export function groupLists(blocks: readonly Block[]): Block[] {
  const labels = blocks.map(({ name, parts }) =>
    name === 'p' && !parts[0][0].tag && !CONTENTS_ENTRY.test(parts[0][0].text)
      ? labelOf(parts[0][0], false)
      : null,
  );
  const grouped: Block[] = [];
  const open: { list: Block; left: number; textLeft: number; kind: string }[] = [];
  blocks.forEach((block, i) => {
    const label = labels[i];
    if (block.name === 'div')
      block.children.splice(1, Infinity, ...groupLists(block.children.slice(1)));
    const line = block.parts[0]?.[0];
    if (!label || !(BULLET.test(label) || hasSibling(labels, i))) {
      // What is indented as far as an item's text is more of that item.
      const isInside = (textLeft: number): boolean =>
        /^(?:p|pre)$/.test(block.name) &&
        block.left > textLeft - 1 &&
        block.left < textLeft + 4 * line.size &&
        block.top > blocks[i - 1].top;
      while (open.length > 0 && !isInside(open[open.length - 1].textLeft)) open.pop();
      (open.at(-1)?.list.children.at(-1)?.children ?? grouped).push(block);
      return;
    }
    const kind = kindOf(label);
    const slack = line.size;
    // In a new column, only the kind of label tells the depth.
    const moved =
      i > 0 && block.top < blocks[i - 1].top
        ? open.find((level) => level.kind === kind)
        : undefined;
    const shift = moved ? line.left - moved.left : 0;
    for (const level of open) level.left += shift;
    const isClosed = (level: (typeof open)[number]): boolean =>
      line.left < level.left - slack || (line.left < level.left + slack / 2 && kind !== level.kind);
    while (open.length > 0 && isClosed(open[open.length - 1])) open.pop();
    let level = open.at(-1);
    if (!level || kind !== level.kind || line.left > level.left + slack) {
      const list = blockOf(isNumber(label) ? 'ol' : 'ul', []);
      (level?.list.children.at(-1)?.children ?? grouped).push(list);
      level = { list, left: line.left, textLeft: 0, kind };
      open.push(level);
    }
    level.textLeft = sliceLine(line, Math.min(1, line.runs.length - 1)).left;
    block.name = 'li';
    takeLabel(block);
    level.list.children.push(block);
  });
  return grouped;
}

function labelOf(line: Line, mayBeAlone: boolean): string | null {
  const { text } = line.runs[0];
  const next = line.runs.at(1);
  if (hasBadge(line)) return text;
  if (LABEL.test(text) && (next ? next.isSpaced || BULLET.test(text) : mayBeAlone)) return text;
  return text.length > 1 && BULLET.test(text) ? text[0] : null;
}

const isNumber = (label: string): boolean => NUMBER.test(label) && label !== 'o';
const kindOf = (label: string): string =>
  label
    .replace(/\d+/, '1')
    .replace(/[a-z]+(?=.)/, 'a')
    .replace(/[A-Z]+/, 'A');

/** A dash or a number starts a sentence too, and a letter may be an initial. A list has more than one. */
function hasSibling(labels: readonly (string | null)[], at: number): boolean {
  const label = labels[at] ?? '';
  if (/^\d+[.)]?$/.test(label)) return true;
  const value = (text: string): number =>
    Number(/\d+/.exec(text)?.[0] ?? text.replace('(', '').charCodeAt(0));
  return labels.slice(Math.max(0, at - 8), at + 9).some((other, i) => {
    const direction = Math.sign(Math.max(0, at - 8) + i - at);
    if (!other || direction === 0 || kindOf(other) !== kindOf(label)) return false;
    return (
      !isNumber(label) ||
      value(other) - value(label) === direction ||
      /[ivx]{2}/i.test(label + other)
    );
  });
}
