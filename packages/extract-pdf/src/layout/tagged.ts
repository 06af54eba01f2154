import { groupBy } from '../arrays.js';
import { boxAround } from '../page/box.js';
import type { Line, Tag } from '../page/line.js';
import { type Block, blockOf, linesOf } from './block.js';
import { separateColumns } from './columns.js';
import { takeLabel } from './lists.js';
import { placeFloats } from './order.js';

/** Elements whose text needs no paragraph around it. */
const HOLDS_TEXT = /^(?:h\d|li|td|th)$/;

/** The blocks of a page: by its tags where it has them, and by `flow` elsewhere. */
export function blocksOfTags(
  lines: readonly Line[],
  root: Tag,
  flow: (lines: readonly Line[]) => readonly Block[],
): Block[] {
  if (!lines.some(({ tag }) => tag)) return [...flow(lines)];
  const linesByTag = groupBy(lines, ({ tag }) => tag);
  const untagged = linesByTag.get(undefined) ?? [];

  const drawn = new Map(lines.map((line, i) => [line.tag, i] as const).reverse());

  const blocksOf = (tag: Tag): readonly Block[] => {
    const { name } = tag;
    const children = [...tag.children];
    const own = linesByTag.get(tag) ?? [];
    if (!name) return [...(own.length > 0 ? flow(own) : []), ...unfloat(children)];
    const holdsText = HOLDS_TEXT.test(name);
    // The first paragraph of an item or a cell is its own text, on one line with any label.
    const first =
      holdsText && children[0]?.name === null && children[0].children.length === 0
        ? children.shift()
        : undefined;
    const text = holdsText
      ? separateColumns([...own, ...((first && linesByTag.get(first)) ?? [])])
      : [];
    const block = blockOf(name, text, [
      ...(holdsText ? [] : flow(own)),
      ...children.flatMap(blocksOf),
    ]);
    block.attributes = tag.attributes;
    if (name === 'li') takeLabel(block);
    if (name === 'ul' && block.children.some(({ label }) => label)) block.name = 'ol';
    return name === 'td' || name === 'th' || linesOf(block).length > 0 ? [block] : [];
  };
  const unfloat = (tags: readonly Tag[]): Block[] => {
    const groups = tags.map(blocksOf).filter(({ length }) => length > 0);
    const placed = groups.map((blocks) => {
      const group = blockOf('div', [], [...blocks]);
      return { ...group, drawn: drawn.get(linesOf(group)[0]?.tag) ?? 0 };
    });
    return placeFloats(placed.filter((group) => linesOf(group).length > 0)).flatMap(
      ({ children }) => children,
    );
  };

  // What tags leave out is mostly the running head and foot.
  const { top } = boxAround(lines.filter(({ tag }) => tag));
  return [
    ...flow(untagged.filter((line) => line.top < top)),
    ...blocksOf(root),
    ...flow(untagged.filter((line) => !(line.top < top))),
  ];
}
