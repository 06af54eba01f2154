import { createDecoder, type Decoder } from './decode.js';
import { type CharsetHints, detectCharset } from './detect.js';

export interface DecodeStreamOptions extends CharsetHints {
  /** Hears the charset before any text, and again if it changes after a long start of ASCII. */
  readonly onCharset?: (charset: string) => void;
}

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const SAMPLE_BYTES = 65_536;
const DECLARATION_BYTES = 1024;
const ESCAPE = 0x1b;

/** `decodeText` for a stream, in constant memory. Every line ends in `\n`. */
export async function* decodeStream(
  chunks: Chunks,
  options: DecodeStreamOptions = {},
): AsyncGenerator<string> {
  let endedInReturn = false;
  for await (const text of decodeChunks(chunks, options)) {
    if (text === '') continue;
    const rest = endedInReturn && text[0] === '\n' ? text.slice(1) : text;
    endedInReturn = text.endsWith('\r');
    if (rest !== '') yield rest.includes('\r') ? rest.replace(/\r\n?/g, '\n') : rest;
  }
}

/** ASCII fits nearly every charset, so the choice waits for a sample from the first other byte. */
async function* decodeChunks(chunks: Chunks, options: DecodeStreamOptions): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let isSettled = false;
  let opening: Uint8Array = new Uint8Array();
  let held: Uint8Array = new Uint8Array();
  const choose = (): Decoder => {
    const chosen = createDecoder(detectCharset(joined(opening, held), options));
    if (chosen.encoding !== decoder?.encoding) options.onCharset?.(chosen.encoding);
    if (!decoder) opening = held.slice(0, DECLARATION_BYTES);
    return chosen;
  };
  for await (const chunk of chunks) {
    held = joined(held, chunk);
    if (!isSettled) {
      const plain = asciiLength(held);
      const isPlain = plain === held.length;
      if (held.length < SAMPLE_BYTES + (isPlain ? 0 : plain)) continue;
      if (!decoder || !isPlain) decoder = choose();
      isSettled = !isPlain || decoder.encoding.startsWith('utf-16');
    }
    yield decoder?.decode(held, { stream: true }) ?? '';
    held = new Uint8Array();
  }
  if (!decoder || asciiLength(held) < held.length) decoder = choose();
  yield decoder.decode(held);
}

function asciiLength(bytes: Uint8Array): number {
  let length = 0;
  while (length < bytes.length && bytes[length] < 0x80 && bytes[length] !== ESCAPE) length++;
  return length;
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}
