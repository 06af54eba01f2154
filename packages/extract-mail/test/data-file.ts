// Writes small Outlook data files, after [MS-PST].
import { join, u8, u16, u32, utf16, zeros } from '@weblode/test-support/bytes';

/** A heap of one block, whose first item is its root. */
function heap(...items) {
  const ends = items.map((_, i) => 12 + join(items.slice(0, i + 1)).length);
  return join(
    u16(ends.at(-1)),
    u8(0xec, 0),
    u32(0x20, 0),
    items,
    u16(items.length, 0, 12, ...ends),
  );
}

const itemId = (index) => u32((index + 1) << 5);

/** A string is Unicode text, a buffer is binary, and `{ type, subnode }` is in a subnode. */
export function properties(values) {
  const items = [];
  const records = Object.entries(values).map(([id, value]) => {
    if (value.subnode) return [u16(Number(id), value.type), u32(value.subnode)];
    const [type, bytes] = value.object
      ? [0x0d, u32(value.object, 0)]
      : typeof value === 'string'
        ? [0x1f, utf16(value)]
        : [0x102, value];
    return [u16(Number(id), type), itemId(1 + items.push(bytes))];
  });
  return heap([u8(0xb5, 2, 6, 0), itemId(1)], records, ...items);
}

/** A table with a name and an address for each row. */
export function recipients(rows) {
  const columns = [0x3001, 0x39fe].map((id, i) => [u16(0x1f, id, 4 * i), u8(4, i)]);
  const matrix = rows.map((_, i) => [itemId(2 + 2 * i), itemId(3 + 2 * i), u8(0xc0)]);
  const header = [u8(0x7c, 2), u16(8, 8, 8, 9), u32(0), itemId(1), u32(0), columns];
  return heap(header, matrix, ...rows.flat().map((text) => utf16(text)));
}

/** Each node is `{ id, parent, data, subnodes }`. Data that is a list takes a block for each item. */
export function dataFile(nodes, { ansi = false } = {}) {
  const id = (...values) => values.map((value) => (ansi ? u32(value) : u32(value, 0)));
  const blocks = [];
  const add = (bytes, kind) => 4 * blocks.push({ bytes: join(bytes), kind }) + kind;
  const dataOf = (data) =>
    Array.isArray(data)
      ? add([u8(1, 1), u16(data.length), u32(0), id(...data.map(dataOf))], 2)
      : add(data, 0);
  const entryOf = ({ subnodes, ...node }) => {
    const list = subnodes && [
      u8(2, 0),
      u16(subnodes.length),
      zeros(ansi ? 0 : 4),
      subnodes.map(entryOf),
    ];
    return id(node.id, dataOf(node.data), list ? add(list, 2) : 0);
  };
  const nodeEntries = nodes.map((node) => join(entryOf(node), id(node.parent)));

  const parts = [zeros(1024)];
  function place(bytes) {
    parts.push(bytes);
    return join(parts).length - bytes.length;
  }
  function page(entries, level) {
    const bytes = Buffer.concat([join(entries)], 512);
    bytes.set([entries.length, 0, entries[0].length, level], ansi ? 496 : 488);
    return place(bytes);
  }
  /** Two entries to a leaf, so that even a small file has a branch. */
  function tree(entries) {
    const branches = [];
    for (let i = 0; i < entries.length; i += 2) {
      branches.push(join(id(entries[i].readUInt32LE(), 0, page(entries.slice(i, i + 2), 0))));
    }
    return page(branches, 1);
  }
  const nodeRoot = tree(nodeEntries);
  const offsets = blocks.map(({ bytes }) => place(bytes));
  const blockRoot = tree(
    blocks.map(({ bytes, kind }, i) =>
      join(id(4 * (i + 1) + kind, offsets[i]), u16(bytes.length, 1), zeros(ansi ? 0 : 4)),
    ),
  );
  const file = join(parts);
  file.set(join('!BDN', zeros(4), 'SM', u16(ansi ? 14 : 23)));
  const places = ansi ? [168, 188, 196] : [184, 224, 240];
  for (const [i, value] of [file.length, nodeRoot, blockRoot].entries())
    file.writeUInt32LE(value, places[i]);
  return file;
}
