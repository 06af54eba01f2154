import { isAscii } from 'node:buffer';
import { createDecoder, detectCharset } from '@weblode/text/charset';
import { charsetOf } from '../detection/media-types.js';
import type { Output } from '../parser.js';
import type { Source } from '../resource.js';

const ESCAPE = 0x1b;
const DECLARATION_BYTES = 256;

/**
 * Streams a file as text with `\n` for every line end, and waits for the reader in between.
 * With `markup`, the encoding that the file itself declares counts.
 */
export async function* decodeSource(
  source: Source,
  output: Output,
  markup = false,
): AsyncGenerator<string> {
  let endedInReturn = false;
  for await (const text of decodeChunks(source, output, markup)) {
    if (!text) continue;
    const rest = endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
    endedInReturn = text.endsWith('\r');
    yield rest.includes('\r') ? rest.replace(/\r\n?/g, '\n') : rest;
    await output.drain();
  }
}

/** Streams a file's lines. */
export async function* decodeLines(source: Source, output: Output): AsyncGenerator<string> {
  let unfinished = '';
  for await (const text of decodeSource(source, output)) {
    const lines = text.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  if (unfinished) yield unfinished;
}

async function* decodeChunks(
  source: Source,
  output: Output,
  markup: boolean,
): AsyncGenerator<string> {
  const { head } = source;
  const declared = charsetOf(source.type);
  let decoder = createDecoder(detectCharset(head, { declared, markup }));
  // ASCII fits nearly every encoding, so the guess waits for the first byte that tells.
  let isUndecided = isAscii(head) && !head.includes(ESCAPE) && !head.includes(0);
  output.setCharset(decoder.encoding);
  for await (const chunk of source.stream()) {
    if (isUndecided && !isAscii(chunk)) {
      isUndecided = false;
      decoder = createDecoder(
        detectCharset(Buffer.concat([head.subarray(0, DECLARATION_BYTES), chunk]), {
          declared,
          markup,
        }),
      );
      output.setCharset(decoder.encoding);
    }
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder.decode();
}
