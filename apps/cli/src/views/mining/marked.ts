import type { Example } from '@weblode/corpus/mining';
import { piecesOf } from '@weblode/reports';
import { mark } from '../../terminal/style.js';
import { printable } from '../../terminal/text.js';
import { truncate, widthOf } from '../../terminal/width.js';

type Marked = Pick<Example, 'text' | 'highlights'>;

/** One line of about `width` columns. Only what is around the match is ever cut. */
export function markedLine(marked: Marked, width = Infinity): string {
  const pieces = piecesOf(marked).map(printable);
  const [before, after] = [pieces[0], pieces.slice(1).at(-1) ?? ''];
  const match = pieces
    .slice(1, -1)
    .map((piece, i) => (i % 2 === 0 ? mark(piece) : piece))
    .join('');
  const room = Math.max(2, width - widthOf(match));
  const head = keepEnd(before, Math.max(room >> 1, room - widthOf(after)));
  return head + match + keepStart(after, room - widthOf(head));
}

function keepStart(text: string, width: number): string {
  return widthOf(text) <= width ? text : truncate(text, width).replace(/ \S{0,15}…$/, '…');
}

function keepEnd(text: string, width: number): string {
  const reversed = (characters: string): string => [...characters].reverse().join('');
  return reversed(keepStart(reversed(text), width));
}
