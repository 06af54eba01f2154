import type { Output, Parse } from '@weblode/extract-core';
import { ByteReader, decodeUtf16 } from '@weblode/extract-core/binary';
import { decodeText, detectCharset } from '@weblode/text/charset';
import { damaged, readOptional } from '../../damage.js';
import { compoundParser, readRequired } from '../compound-document.js';
import { writeLines, writeSection } from '../lines.js';
import { BlockType, childrenOf, chunksOf, type Pointer, readPointer } from './blocks.js';
import { expandLzss } from './lzss.js';

const VERSION_OFFSET = 0x1a;
const ROOT_OFFSET = 0x24;
const FIRST_UNICODE_VERSION = 11;
const TEXT_CHUNK = 0x0e;
const TEXT_OFFSET = 8;
const MAX_DEPTH = 32;

/** The stored text of each shape. */
interface Texts {
  readonly pages: Uint8Array[][];
  readonly masters: Uint8Array[];
}

/** Reads the text of the shapes in a drawing, stencil or template of Visio 5 to 2010. */
export const parse: Parse = compoundParser(async (root, output) => {
  const stream = await readRequired(root, 'VisioDocument', output);
  const version = new ByteReader(stream, VERSION_OFFSET).u8();
  const { pages, masters } = collectTexts(stream, version, output);
  const decode =
    version >= FIRST_UNICODE_VERSION ? decodeUtf16 : guessDecoder([...pages.flat(), ...masters]);
  for (const page of pages) {
    output.start('div', { class: 'page' });
    for (const text of page) writeLines(output, decode(text));
    output.end();
    await output.drain();
  }
  // A shape with no text of its own shows its master's.
  writeSection(output, 'masters', [...new Set(masters.map(decode))].join('\n'));
});

function collectTexts(stream: Uint8Array, version: number, output: Output): Texts {
  const texts: Texts = { pages: [], masters: [] };
  const visited = new Set<number>();
  let allowance = 2 * stream.length;

  function visit(pointer: Pointer, into: Uint8Array[], depth: number): void {
    if (pointer.holds === 'data' || visited.has(pointer.offset) || depth > MAX_DEPTH) return;
    visited.add(pointer.offset);
    const stored = new ByteReader(stream, pointer.offset).take(pointer.length);
    allowance -= stored.length;
    if (allowance < 0) throw damaged('Visio file', 'its blocks overlap');
    const block = pointer.isCompressed ? expandLzss(stored) : stored;
    output.charge(block.length);
    const home = pointer.type === BlockType.page ? [] : into;
    if (home !== into) texts.pages.push(home);
    if (pointer.holds === 'chunks') {
      for (const { type, body } of chunksOf(block, version)) {
        if (type === TEXT_CHUNK) home.push(body.slice(TEXT_OFFSET));
      }
      return;
    }
    for (const child of childrenOf(pointer, block, version)) {
      readOptional(output, 'shapes', () => visit(child, home, depth + 1));
    }
  }

  const root = readPointer(new ByteReader(stream, ROOT_OFFSET), version);
  visit({ ...root, type: BlockType.root, holds: 'pointers' }, texts.masters, 0);
  return texts;
}

/** Old drawings keep text in the code page of its font. All of it together tells which that is. */
function guessDecoder(texts: readonly Uint8Array[]): (text: Uint8Array) => string {
  const charset = detectCharset(Buffer.concat(texts).map((byte) => Math.max(byte, 0x20)));
  return (text) => decodeText(text, { charset }).text;
}
