import { decodeStream } from '@weblode/text/charset';
import { charsetOf } from '../detection/media-types.js';
import type { Output, Parse } from '../parser.js';
import type { Source } from '../resource.js';

/** Text keeps its own layout. The class tells writers that it is prose and not code. */
export const parse: Parse = async (source, output, { mime }) => {
  output.start('pre', { class: mime === 'text/markdown' ? 'markdown-source' : 'plain-text' });
  for await (const text of decodeSource(source, output)) output.text(text);
  output.end();
};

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
