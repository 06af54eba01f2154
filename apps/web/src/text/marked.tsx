import type { ReactNode } from 'react';
import type { MarkedText } from './marks.js';

export function Marked({ text, highlights }: MarkedText): ReactNode {
  const pieces: ReactNode[] = [];
  let done = 0;
  for (const { start, end } of highlights) {
    const from = Math.max(start, done);
    if (from >= Math.min(end, text.length)) continue;
    pieces.push(text.slice(done, from), <mark key={from}>{text.slice(from, end)}</mark>);
    done = end;
  }
  return [...pieces, text.slice(done)];
}
