import type { Output, ParseContext } from '../parser.js';
import type { Source } from '../resource.js';
import { decodeSource } from './decode.js';

/** Text keeps its own layout. The class tells writers that it is prose and not code. */
export async function parsePlainText(
  source: Source,
  output: Output,
  { mime }: ParseContext,
): Promise<void> {
  output.start('pre', { class: mime === 'text/markdown' ? 'markdown-source' : 'plain-text' });
  for await (const text of decodeSource(source, output)) output.text(text);
  output.end();
}
