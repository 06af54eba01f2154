import type { DocumentPassage, Highlight, PassageHit, SearchHit } from '@weblode/corpus';
import { piecesOf } from '@weblode/reports';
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
function marked(text: string, highlights: Highlight[]): string {
  const indented = (piece: string): string => piece.split('\n').map(printable).join('\n  ');
  const pieces = piecesOf({ text, highlights }).map(indented);
  return `  ${pieces.map((piece, place) => (place % 2 ? mark(piece) : piece)).join('')}`;
}
