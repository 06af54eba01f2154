import type { DocumentPassage, Highlight, PassageHit, SearchHit } from '@weblode/corpus';
import { bold, cyan, mark } from '../terminal/style.js';
import { printable } from '../terminal/text.js';

export function renderHit(hit: SearchHit | PassageHit): string {
  if ('text' in hit) return renderPassage(hit);
  const title = hit.title === null ? [] : [bold(printable(hit.title))];
  return `${[...title, cyan(printable(hit.id)), marked(hit.snippet, hit.highlights)].join('\n')}\n`;
}

export function renderPassage(passage: DocumentPassage & Partial<PassageHit>): string {
  const path = passage.headings.join(' > ') || passage.title;
  const lines = [cyan(printable(passage.url)), marked(passage.text, passage.highlights ?? [])];
  return `${[...(path ? [bold(printable(path))] : []), ...lines].join('\n')}\n`;
}

/** Indented, with its matches marked. */
function marked(text: string, highlights: readonly Highlight[]): string {
  const shown = (from: number, to?: number): string =>
    text.slice(from, to).split('\n').map(printable).join('\n  ');
  let result = '  ';
  let position = 0;
  for (const { start, end } of highlights) {
    result += shown(position, start) + mark(shown(start, end));
    position = end;
  }
  return result + shown(position);
}
