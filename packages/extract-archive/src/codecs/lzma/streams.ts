import type { Limits } from '@weblode/extract-core';
import { type ByteStream, cutShort } from '@weblode/extract-core/binary';
import { damaged } from '../../damage.js';
import { LzmaDecoder } from './decoder.js';
import { RangeDecoder } from './range-decoder.js';
import { Window } from './window.js';

const READ_SIZE = 2 ** 16;
/** More than any one symbol takes. */
const SYMBOL_MARGIN = 32;

// The control bytes of LZMA2 chunks. From COMPRESSED on, each also does what those before it do.
const STORED_AFTER_RESET = 1;
const STORED = 2;
const COMPRESSED = 0x80;
const RESET_STATE = 0xa0;
const NEW_PROPERTIES = 0xc0;
const RESET_DICTIONARY = 0xe0;

/** Unpacks `size` bytes of LZMA, given its five bytes of properties. */
export async function* unlzma(
  input: ByteStream,
  properties: Buffer,
  size: number,
  limits: Limits,
): AsyncGenerator<Uint8Array> {
  if (properties.length < 5) throw damaged('LZMA header');
  const decoder = new LzmaDecoder(new Window(properties.readUInt32LE(1), limits), properties[0]);
  const range = new RangeDecoder(await input.readUpTo(READ_SIZE));
  for (let left = size; left > 0 && !decoder.hasEnded; ) {
    if (range.position > range.input.length - SYMBOL_MARGIN && !(await input.isAtEnd())) {
      input.unread(range.input.subarray(range.position));
      range.input = await input.readUpTo(READ_SIZE);
      range.position = 0;
    }
    const margin = (await input.isAtEnd()) ? 0 : SYMBOL_MARGIN;
    const chunk = decoder.decode(range, left, range.input.length - margin);
    left -= chunk.length;
    yield chunk;
    if (range.position > range.input.length) throw cutShort();
  }
}

/** Unpacks LZMA2, given the byte that encodes its dictionary size. It reads no byte past its end. */
export async function* unlzma2(
  input: ByteStream,
  sizeCode: number,
  limits: Limits,
): AsyncGenerator<Uint8Array> {
  if (!(sizeCode <= 40)) throw damaged('LZMA2 header');
  const window = new Window((2 | (sizeCode & 1)) * 2 ** ((sizeCode >> 1) + 11), limits);
  let properties = Number.NaN;
  let decoder: LzmaDecoder | undefined;
  for (let [control] = await input.read(1); control !== 0; [control] = await input.read(1)) {
    if (control === STORED_AFTER_RESET || control >= RESET_DICTIONARY) window.reset();
    const size = (await input.read(2)).readUInt16BE() + 1;
    if (control <= STORED) {
      yield* copyStored(input, size, window);
      continue;
    }
    const packedSize = (await input.read(2)).readUInt16BE() + 1;
    if (control >= NEW_PROPERTIES) [properties] = await input.read(1);
    if (control >= RESET_STATE) decoder = new LzmaDecoder(window, properties);
    if (control < COMPRESSED || !decoder) throw damaged('LZMA2 data');
    const range = new RangeDecoder(await input.readUpTo(packedSize));
    for (let left = ((control & 0x1f) << 16) + size; left > 0; ) {
      const chunk = decoder.decode(range, left, range.input.length);
      if (chunk.length === 0)
        throw range.input.length < packedSize ? cutShort() : damaged('LZMA2 data');
      left -= chunk.length;
      yield chunk;
    }
  }
}

async function* copyStored(
  input: ByteStream,
  size: number,
  window: Window,
): AsyncGenerator<Uint8Array> {
  for (let left = size; left > 0; ) {
    const end = window.reserve(left);
    const chunk = await input.some(end - window.position);
    window.bytes.set(chunk, window.position);
    window.position += chunk.length;
    left -= chunk.length;
    yield chunk;
  }
}
