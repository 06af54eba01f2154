import { createElement, type ReactNode } from 'react';
import { Marked } from '../../text/marked.js';
import { cut, type Span } from '../../text/marks.js';
import type { Branch, Outline } from './outline.js';

interface Props {
  outline: Outline;
  highlights: readonly Span[];
  /** The offset of the text to lead the reader to, whose element has the class `sought`. */
  sought: number | undefined;
  /** How many characters to lay out. */
  limit: number;
}

export function Structure({
  outline: { text, branches },
  highlights,
  sought,
  limit,
}: Props): ReactNode {
  // Branches come in the order of the text, so each need only look at the marks near it.
  let passed = 0;

  function render({ tag, props, children = [], start, end }: Branch, key: number): ReactNode {
    if (start >= limit) return null;
    if (tag === 'br' || tag === 'hr') return createElement(tag, { key });
    if (tag) {
      const element = createElement(tag, { ...props, key }, children.map(render));
      return tag === 'table' ? (
        <div key={key} className="scrolls">
          {element}
        </div>
      ) : (
        element
      );
    }
    while (highlights[passed]?.end <= start) passed++;
    let last = passed;
    while (highlights[last]?.start < end) last++;
    const part = (from: number, to: number): ReactNode => (
      <Marked
        {...cut({ text, highlights: highlights.slice(passed, last) }, from, Math.min(to, limit))}
      />
    );
    if (sought !== undefined && start <= sought && sought < end) {
      return (
        <span key={key}>
          {part(start, sought)}
          <span className="sought">{part(sought, end)}</span>
        </span>
      );
    }
    return last > passed ? (
      <span key={key}>{part(start, end)}</span>
    ) : (
      text.slice(start, Math.min(end, limit))
    );
  }

  return branches.map(render);
}
