// What a node of an Outlook data file holds ([MS-PST] 2.3): a heap, with properties or a table on it.

import { ByteReader } from '@weblode/extract-core/binary';
import { Id, Properties, Type } from '../outlook/properties.js';
import { below, damaged, type Node, type NodeDatabase } from './nodes.js';

const WANTED = new Set<number>(Object.values(Id));
const KNOWN_TYPES = new Set<number>(Object.values(Type));
const HEAP_SIGNATURE = 0xec;
const COLUMN_BYTES = 8;

/** The low five bits of an id say what it names. 0 is an item on the heap. */
export const kindOf = (id: number): number => id & 0x1f;

export class Heap {
  readonly subnodes: readonly Node[];
  readonly #nodes: NodeDatabase;

  readonly #blocks: Uint8Array[];

  static async open(nodes: NodeDatabase, node: Node): Promise<Heap> {
    const blocks = await nodes.blocksOf(node);
    if (blocks[0]?.[2] !== HEAP_SIGNATURE) throw damaged();
    return new Heap(nodes, blocks, await nodes.subnodes(node.subnodes));
  }

  private constructor(nodes: NodeDatabase, blocks: Uint8Array[], subnodes: Node[]) {
    this.subnodes = subnodes;
    this.#nodes = nodes;

    this.#blocks = blocks;
  }

  async openSubnode(id: number): Promise<Heap> {
    return Heap.open(this.#nodes, this.#subnode(id));
  }

  /** What an attachment holds in a subnode: a message, or the bytes of an OLE object. */
  async object(id: number): Promise<Heap | Uint8Array> {
    const blocks = await this.#blocksAt(id);
    return blocks[0]?.[2] === HEAP_SIGNATURE ? this.openSubnode(id) : Buffer.concat(blocks);
  }

  /** Of a message, an attachment or a folder. Only those that we use are read. */
  async properties(): Promise<Properties> {
    const header = this.#root().skip(3);
    const properties = new Properties();
    const read = async (level: number, item: number): Promise<void> => {
      for (const records = this.#item(item); records.remaining > 0; ) {
        if (level > 0) await read(level - 1, records.skip(2).u32());
        else await this.#add(properties, records.u16(), records.u16(), records.take(4));
      }
    };
    await read(below(3, header.u8()), header.u32());
    return properties;
  }

  /** The rows of a table, such as a message's recipients. */
  async rows(): Promise<Properties[]> {
    const header = this.#root().skip(1);
    const [count, bitmapAt, rowBytes] = [header.u8(), header.skip(4).u16(), header.u16()];
    const matrix = await this.#blocksAt(header.skip(4).u32());
    const columns = header.skip(4).take(count * COLUMN_BYTES);
    const rows: Properties[] = [];
    for (const block of rowBytes > 0 ? matrix : []) {
      for (const reader = new ByteReader(block); reader.remaining >= rowBytes; ) {
        rows.push(await this.#row(reader.take(rowBytes), new ByteReader(columns), bitmapAt));
      }
    }
    return rows;
  }

  async #row(row: Uint8Array, columns: ByteReader, bitmapAt: number): Promise<Properties> {
    const properties = new Properties();
    while (columns.remaining > 0) {
      const [type, id, at] = [columns.u16(), columns.u16(), columns.u16()];
      const [size, bit] = [columns.u8(), columns.u8()];
      if (size !== 4 || !(row[bitmapAt + (bit >> 3)] & (0x80 >> (bit & 7)))) continue;
      await this.#add(properties, id, type, new ByteReader(row, at).take(size));
    }
    return properties;
  }

  /** An integer is its own value. Any other says where its value is. */
  async #add(properties: Properties, id: number, type: number, value: Uint8Array): Promise<void> {
    if (!WANTED.has(id) || !KNOWN_TYPES.has(type)) return;
    const blocks =
      type === Type.integer ? [value] : await this.#blocksAt(new ByteReader(value).u32());
    properties.set(id, { type, bytes: Buffer.concat(blocks) });
  }

  async #blocksAt(id: number): Promise<Uint8Array[]> {
    if (kindOf(id) === 0) return [this.#item(id).bytes];
    return this.#nodes.blocksOf(this.#subnode(id));
  }

  #subnode(id: number): Node {
    const node = this.subnodes.find((each) => each.id === id);
    if (!node) throw damaged();
    return node;
  }

  #root(): ByteReader {
    return this.#item(new ByteReader(this.#blocks[0], 4).u32());
  }

  #item(id: number): ByteReader {
    if (id === 0) return new ByteReader(new Uint8Array());
    const indexBits = this.#nodes.hasLargePages ? 19 : 16;
    const block = new ByteReader(this.#blocks[id >>> indexBits] ?? new Uint8Array());
    const index = (id & ~(-1 << indexBits)) >> 5;
    // The block starts with the place of its map: two counts, then where each item starts.
    block.seek(block.u16() + 2 + 2 * index);
    const [start, end] = [block.u16(), block.u16()];
    return new ByteReader(block.seek(start).take(end - start));
  }
}
