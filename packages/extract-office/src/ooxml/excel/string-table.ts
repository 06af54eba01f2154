import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Hold } from '@weblode/extract-core';

const STRINGS_PER_BLOCK = 64;
const CACHED_BLOCKS = 128;
const PLAIN_BYTES = 16 * 2 ** 20;
/** XML cannot hold this character, and the escape for it is dropped. */
const SEPARATOR = '\0';
const SMALL_BLOCKS = { level: 1, memLevel: 4, windowBits: 12, chunkSize: 4000 };

/**
 * A workbook's shared strings. Millions of JavaScript strings would not fit the memory that a
 * stream may take, so they are kept as blocks of UTF-8, which are deflated past the first 16 MiB.
 */
export class StringTable {
  readonly #blocks: Buffer[] = [];
  readonly #cache: ({ block: number; strings: string[] } | undefined)[] = [];
  readonly #hold: Hold;
  #filling: string[] = [];
  #plainBlocks = 0;
  #plainBytesLeft: number;

  constructor(hold: Hold, plainBytes = PLAIN_BYTES) {
    this.#hold = hold;
    this.#plainBytesLeft = plainBytes;
  }

  add(text: string): void {
    if (this.#filling.push(text.replaceAll(SEPARATOR, '')) < STRINGS_PER_BLOCK) return;
    const joined = this.#filling.join(SEPARATOR);
    const isPlain = this.#plainBytesLeft > 0;
    const block = isPlain ? Buffer.from(joined) : deflate(joined);
    if (isPlain) this.#plainBlocks++;
    this.#plainBytesLeft -= block.length;
    this.#hold(block.length);
    this.#blocks.push(block);
    this.#filling = [];
  }

  get(index: number): string | undefined {
    const block = Math.floor(index / STRINGS_PER_BLOCK);
    const strings = block === this.#blocks.length ? this.#filling : this.#unpack(block);
    return strings?.[index % STRINGS_PER_BLOCK];
  }

  #unpack(block: number): string[] | undefined {
    const cached = this.#cache[block % CACHED_BLOCKS];
    if (cached?.block === block) return cached.strings;
    const bytes = this.#blocks[block];
    if (!bytes) return undefined;
    const plain = block < this.#plainBlocks ? bytes : inflateRawSync(bytes, SMALL_BLOCKS);
    const strings = plain.toString().split(SEPARATOR);
    this.#cache[block % CACHED_BLOCKS] = { block, strings };
    return strings;
  }
}

/** zlib's result is a slice of Node's shared pool, and keeping it would keep the whole slab. */
function deflate(text: string): Buffer {
  return Buffer.from(new Uint8Array(deflateRawSync(text, SMALL_BLOCKS)).buffer);
}
