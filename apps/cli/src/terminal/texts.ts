import type { Context } from '../context.js';
import { printable } from './text.js';

interface NamedText {
  item: { source: string };
  pieces: AsyncIterable<string>;
}

/** Prints whole texts one after another, each under its name if there are several. */
export async function printTexts(
  results: AsyncIterable<NamedText>,
  hasHeadings: boolean,
  context: Context,
): Promise<void> {
  let gap = '';
  for await (const { item, pieces } of results) {
    let heading = hasHeadings ? `${gap}==> ${printable(item.source)} <==\n` : '';
    gap = '\n';
    for await (const piece of pieces) {
      // A file's control codes could rewrite the screen.
      const safe = process.stdout.isTTY ? piece.replace(/[^\t\n]+/g, printable) : piece;
      if (heading || safe) await context.write(heading + safe);
      heading = '';
    }
    if (heading) await context.write(heading);
  }
}
