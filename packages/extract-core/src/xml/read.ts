import { StringDecoder } from 'node:string_decoder';
import { createDecoder, detectCharset } from '@weblode/text/charset';
import { ByteStream } from '../binary/byte-stream.js';
import type { PrefixOf, XmlDamage, XmlHandler } from './names.js';
import { XmlTokenizer } from './tokenizer.js';

export interface XmlOptions {
  /** Gives names fixed prefixes, whatever the document chose. Without it they are as written. */
  readonly prefixOf?: PrefixOf;
  /** Awaited after each 64 KiB or so, for a handler's slow or asynchronous work. */
  readonly drain?: () => Promise<void>;
}

export interface XmlResult {
  readonly damage: XmlDamage;
}

type Bytes = Uint8Array | AsyncIterable<Uint8Array>;

const CHUNK_SIZE = 2 ** 16;

/**
 * Reads XML in constant memory, in any encoding that it declares. Bad markup is read past and
 * reported in the result. Nothing is fetched, and internal entities expand to text within a bound.
 * If the input fails, the open elements are closed before its error is passed on.
 *
 * @throws {ExtractError} `limit-exceeded` for an entity bomb, a 64 MiB tag, or 100,000 levels.
 */
export async function readXml(
  input: Bytes,
  handler: XmlHandler,
  options: XmlOptions = {},
): Promise<XmlResult> {
  const tokenizer = new XmlTokenizer(handler, options.prefixOf);
  const failures: unknown[] = [];
  const chunks = untilFailure(input, failures);
  const bytes = new ByteStream(chunks);
  try {
    const decoder = decoderFor(await bytes.peek(SNIFF_LENGTH));
    let endedInReturn = false;
    for await (const chunk of bytes.rest(CHUNK_SIZE)) {
      const text = decoder.write(chunk);
      tokenizer.write(normalizeLineEnds(endedInReturn && text[0] === '\n' ? text.slice(1) : text));
      if (text) endedInReturn = text.endsWith('\r');
      await options.drain?.();
    }
    tokenizer.write(decoder.end());
  } finally {
    await chunks.return();
  }
  const damage = tokenizer.end();
  await options.drain?.();
  if (failures.length > 0) throw failures[0];
  return { damage };
}

function normalizeLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

async function* untilFailure(input: Bytes, failures: unknown[]): AsyncGenerator<Uint8Array, void> {
  try {
    yield* input instanceof Uint8Array ? [input] : input;
  } catch (error) {
    failures.push(error);
  }
}

/** Decodes a document chunk by chunk. */
export interface XmlDecoder {
  write(bytes: Uint8Array): string;
  end(): string;
}

/** How much of a document shows its encoding. */
const SNIFF_LENGTH = 256;

function decoderFor(head: Uint8Array): XmlDecoder {
  // In XML only the declaration counts, and it ends at the first `>`.
  const length = head.indexOf(0x3e) + 1 || SNIFF_LENGTH;
  const charset = detectCharset(head.subarray(0, length), { markup: true });
  // Node's own is the quicker for a stream of UTF-8.
  if (charset === 'utf-8') return new StringDecoder('utf8');
  const decoder = createDecoder(charset);
  return {
    write: (bytes: Uint8Array): string => decoder.decode(bytes, { stream: true }),
    end: (): string => decoder.decode(),
  };
}
