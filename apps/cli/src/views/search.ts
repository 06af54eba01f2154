import type { SearchHit } from '@weblode/corpus';
import { bold, cyan, mark } from '../terminal/style.js';
import { printable } from '../terminal/text.js';

export function renderHit(hit: SearchHit): string {
  const title = hit.title === null ? [] : [bold(printable(hit.title))];
  return `${[...title, cyan(printable(hit.id)), `  ${markedSnippet(hit)}`].join('\n')}\n`;
}

function markedSnippet({ snippet, highlights }: SearchHit): string {
  let marked = '';
  let position = 0;
  for (const { start, end } of highlights) {
    marked +=
      printable(snippet.slice(position, start)) + mark(printable(snippet.slice(start, end)));
    position = end;
  }
  return marked + printable(snippet.slice(position));
}
