import { decodeStream } from '@weblode/text/charset';
import { charsetOf } from '../detection/media-types.js';
import type { Output } from '../parser.js';
import type { Source } from '../resource.js';

/**
 * Streams a file as text with `\n` for every line end, and waits for the reader in between.
 * With `markup`, the encoding that the file itself declares counts.
 */
export async function* decodeSource(
  source: Source,
  output: Output,
  markup = false,
): AsyncGenerator<string> {
  const declared = charsetOf(source.type);
  const onCharset = (charset: string): void => output.setCharset(charset);
  for await (const text of decodeStream(source.stream(), { declared, markup, onCharset })) {
    yield text;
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
