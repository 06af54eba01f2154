// The node database of an Outlook data file ([MS-PST] 2.2): two B-trees over blocks of bytes.

import { inflateSync } from 'node:zlib';
import { createHolding, ExtractError, type Limits, type Seekable } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';

export interface Node {
  readonly id: number;
  /** The block that holds its data, and the one that lists its subnodes. 0 is none. */
  readonly data: number;
  readonly subnodes: number;
}

/** Where the three generations of the format keep things. */
interface Layout {
  readonly idBytes: 4 | 8;
  readonly pageBytes: number;
  /** In a page, of the count of its entries. */
  readonly countAt: number;
  /** In the header: the file's length, the two roots, and the cipher. */
  readonly at: readonly [number, number, number, number];
}

const ANSI: Layout = { idBytes: 4, pageBytes: 512, countAt: 496, at: [168, 188, 196, 461] };
const UNICODE: Layout = { idBytes: 8, pageBytes: 512, countAt: 488, at: [184, 224, 240, 513] };
/** The offline stores of Outlook 2013 and later, which also deflate their blocks. */
const LARGE_PAGES: Layout = { ...UNICODE, pageBytes: 4096, countAt: 4056 };

/** Undoes the permutation of [MS-PST] 5.1, which needs no key. */
const UNPERMUTED = Buffer.from(
  '47f1b4e60b6a7248854e9eebe2f89453e0bba002e85a09abdbe3bac67cc310dd' +
    '39059630f53760828cc9134a6b1df3fb8f2697ca911701c4322d6e3195ffd923' +
    'd1005e79dc443b1a28c5615720903d83b943be67d2464276c06d5b7eb20f1629' +
    '3ca903540dda5ddff6b7c762cd8d06d3695c86d614f7a56675acb1e94521700c' +
    '879f74a4224c6fbf1f56aa2eb3783350b0a392bccf191ca763cb1e4d3e4b1b9b' +
    '4fe7f0eead3ab55904ea40552551e57a893868527bfc27aed7bdfa07f4cc8e5f' +
    'ef359c842b15d5773449b6120a7f7188fd9d18417d93d8582ccefe24afdeb836' +
    'c8a180a69998a82f0e816573e4c2a28ad4e111d0088b2af2ed9a643fc16cf9ec',
  'hex',
);
const PERMUTED = 1;
const DEEPEST_TREE = 8;
const CACHED_PAGES = 4096;

interface Page {
  readonly level: number;
  readonly entries: Uint8Array[];
}

export class NodeDatabase {
  readonly isCut: boolean;
  readonly hasLargePages: boolean;
  readonly #file: Seekable;
  readonly #layout: Layout;
  readonly #charge: (bytes: number) => void;
  readonly #roots: { nodes: number; blocks: number };
  readonly #limits: Limits;
  readonly #isPermuted: boolean;
  readonly #pages = new Map<number, Page>();

  /** @param charge Hears of every read, so that a file whose blocks repeat meets the limits. */
  constructor(file: Seekable, head: Uint8Array, limits: Limits, charge: (bytes: number) => void) {
    const header = new ByteReader(head);
    const version = header.seek(10).u16();
    this.#layout = version < 21 ? ANSI : version === 36 ? LARGE_PAGES : UNICODE;
    const [length, nodes, blocks, cipher] = this.#layout.at;
    if (header.seek(cipher).u8() > PERMUTED) {
      const advice = 'Export its mail to a new file in Outlook.';
      throw new ExtractError(
        'encrypted',
        `The file uses an encryption that is not read. ${advice}`,
      );
    }
    this.#file = file;
    this.#limits = limits;
    this.#charge = charge;
    this.#isPermuted = head[cipher] === PERMUTED;
    this.#roots = { nodes: this.#id(header.seek(nodes)), blocks: this.#id(header.seek(blocks)) };
    this.isCut = file.size < this.#id(header.seek(length));
    this.hasLargePages = this.#layout === LARGE_PAGES;
  }

  /** The nodes at the top level, in order of id. A page that cannot be read is passed over. */
  async *nodes(
    onDamage: (error: unknown) => void,
    offset = this.#roots.nodes,
    above = DEEPEST_TREE,
  ): AsyncGenerator<Node & { parent: number }> {
    const page = await this.#page(offset, above).catch(onDamage);
    for (const entry of page?.entries ?? []) {
      this.#charge(entry.length);
      const reader = new ByteReader(entry);
      if (page?.level) yield* this.nodes(onDamage, this.#offsetIn(reader), page.level);
      else yield { ...this.#node(reader), parent: reader.u32() };
    }
  }

  /** A node's data, block by block. */
  async blocksOf({ data }: Node): Promise<Uint8Array[]> {
    const blocks: Uint8Array[] = [];
    const hold = createHolding(this.#limits);
    const add = async (id: number, above: number): Promise<void> => {
      if (id === 0) return;
      const block = await this.#block(id);
      if (!isIndex(id)) {
        hold(block.length);
        return void blocks.push(block);
      }
      const reader = new ByteReader(block, 1);
      const [level, count] = [below(above, reader.u8()), reader.u16()];
      reader.skip(4);
      for (let i = 0; i < count; i++) await add(this.#id(reader), level);
    };
    await add(data, DEEPEST_TREE);
    return blocks;
  }

  async subnodes(blockId: number, above = DEEPEST_TREE): Promise<Node[]> {
    if (blockId === 0) return [];
    const reader = new ByteReader(await this.#block(blockId), 1);
    const [level, count] = [below(above, reader.u8()), reader.u16()];
    const { idBytes } = this.#layout;
    reader.seek(idBytes);
    const found: Node[] = [];
    for (let i = 0; i < count; i++) {
      if (level === 0) found.push(this.#node(reader));
      else found.push(...(await this.subnodes(this.#id(reader.skip(idBytes)), level)));
    }
    return found;
  }

  async #block(id: number): Promise<Uint8Array> {
    const key = id - (id % 2);
    for (let offset = this.#roots.blocks, above = DEEPEST_TREE; ; ) {
      const { level, entries } = await this.#page(offset, above);
      const keyOf = (entry: Uint8Array): number => this.#id(new ByteReader(entry));
      const entry = entries.findLast((it) => (level > 0 ? keyOf(it) <= key : keyOf(it) === key));
      if (!entry) throw damaged();
      const reader = new ByteReader(entry);
      if (level === 0) return this.#unpack(id, reader.skip(this.#layout.idBytes));
      [offset, above] = [this.#offsetIn(reader), level];
    }
  }

  async #unpack(id: number, entry: ByteReader): Promise<Uint8Array> {
    const [offset, size] = [this.#id(entry), entry.u16()];
    const fullSize = this.hasLargePages ? entry.u16() : size;
    this.#charge(fullSize);
    let bytes = await this.#read(offset, size);
    try {
      if (fullSize > size) bytes = inflateSync(bytes, { maxOutputLength: fullSize });
    } catch {
      throw damaged();
    }
    return this.#isPermuted && !isIndex(id) ? bytes.map((byte) => UNPERMUTED[byte]) : bytes;
  }

  async #page(offset: number, above: number): Promise<Page> {
    let page = this.#pages.get(offset);
    if (!page) {
      const { pageBytes, countAt } = this.#layout;
      const reader = new ByteReader(await this.#read(offset, pageBytes), countAt);
      const count = this.hasLargePages ? reader.u16() : reader.u8();
      const [size, level] = [reader.skip(this.hasLargePages ? 2 : 1).u8(), reader.u8()];
      if (size < 3 * this.#layout.idBytes) throw damaged();
      reader.seek(0);
      page = { level, entries: Array.from({ length: count }, () => reader.take(size)) };
      if (this.#pages.size === CACHED_PAGES) this.#pages.clear();
      this.#pages.set(offset, page);
    }
    below(above, page.level);
    return page;
  }

  async #read(offset: number, length: number): Promise<Uint8Array> {
    if (offset + length <= this.#file.size) return this.#file.read(offset, length);
    throw this.isCut ? cutShort() : damaged();
  }

  #node(reader: ByteReader): Node {
    // An id has 32 bits, and what pads it to 64 is not always zero.
    const id = reader.u32();
    reader.skip(this.#layout.idBytes - 4);
    return { id, data: this.#id(reader), subnodes: this.#id(reader) };
  }

  #offsetIn(branch: ByteReader): number {
    return this.#id(branch.skip(2 * this.#layout.idBytes));
  }

  #id(reader: ByteReader): number {
    return this.#layout.idBytes === 4 ? reader.u32() : reader.u64();
  }
}

/** Whether a block lists other blocks. */
function isIndex(blockId: number): boolean {
  return blockId % 4 >= 2;
}

/** Levels that only fall keep a damaged tree from having loops. */
export function below(above: number, level: number): number {
  if (level >= above) throw damaged();
  return level;
}

export function damaged(): ExtractError {
  return new ExtractError('malformed', 'Part of the file is damaged. Repair it with Outlook.');
}

export function cutShort(): ExtractError {
  return new ExtractError('truncated', 'The file ends early. Copy it again with Outlook closed.');
}
