import { StringDecoder } from 'node:string_decoder';
import { createDecoder, detectCharset } from '@weblode/text/charset';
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
  let decoder: XmlDecoder | undefined;
  let endedInReturn = false;
  for await (const chunk of chunksOf(input, failures)) {
    decoder ??= decoderFor(chunk);
    const text = decoder.write(chunk);
    tokenizer.write(normalizeLineEnds(endedInReturn && text[0] === '\n' ? text.slice(1) : text));
    if (text) endedInReturn = text.endsWith('\r');
    await options.drain?.();
  }
  tokenizer.write(decoder?.end() ?? '');
  const damage = tokenizer.end();
  await options.drain?.();
  if (failures.length > 0) throw failures[0];
  return { damage };
}

function normalizeLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** Recuts the input so that no chunk is huge and the first shows the encoding. */
async function* chunksOf(input: Bytes, failures: unknown[]): AsyncGenerator<Uint8Array> {
  let head: Uint8Array | null = new Uint8Array();
  try {
    for await (let chunk of input instanceof Uint8Array ? [input] : input) {
      if (head) {
        if (head.length > 0) chunk = Buffer.concat([head, chunk]);
        head = chunk.length < SNIFF_LENGTH ? chunk : null;
        if (head) continue;
      }
      for (let at = 0; at < chunk.length; at += CHUNK_SIZE) {
        yield chunk.subarray(at, at + CHUNK_SIZE);
      }
    }
  } catch (error) {
    failures.push(error);
  }
  if (head) yield head;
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
