import { createElement, type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { DocumentDetail } from '../../api/types.js';
import { useMatches } from '../../api/use-matches.js';
import { Failure, ShowMore } from '../../components/states.js';
import { useAddress, useRemembered } from '../../navigation/use-address.js';
import { Marked } from '../../text/marked.js';
import { cut, findPassage, nextAfter, type Span } from '../../text/marks.js';
import { type Branch, type Outline, outlineOf } from './outline.js';

/** Laying out megabytes of text at once would freeze the page. */
const STEP = 100_000;

/** The document, scrolled to the passage or the search that led here. */
export function Reader({ document }: { document: DocumentDetail }): ReactNode {
  const { parameters } = useAddress();
  const { text: xhtml, embedded, language } = document;
  const article = useRef<HTMLElement>(null);
  const outline = useMemo(() => outlineOf({ text: xhtml, embedded }), [xhtml, embedded]);
  const passages = useMemo(
    () => findPassage(outline.text, parameters.get('passage') ?? ''),
    [outline, parameters],
  );
  const q = parameters.get('q') ?? '';
  const matches = useMatches(q, outline.text, language);
  const highlights = q ? (matches.data ?? []) : passages;
  const passage = useMemo(
    () => nextAfter(findPassage(outline.text, parameters.get('under') ?? ''), passages),
    [outline, parameters, passages],
  );
  const sought = (passage ?? highlights.at(0))?.start;
  const [steps, setSteps] = useRemembered('steps', 1);
  const [hasArrived, setHasArrived] = useRemembered('hasArrived', false);
  const limit = (sought ?? 0) + steps * STEP;

  useEffect(() => {
    // After Back, the reader's own place counts.
    if (sought === undefined || hasArrived) return undefined;
    // After the frame in which a new view goes to its top.
    const frame = requestAnimationFrame(() => {
      article.current?.querySelector('.sought')?.scrollIntoView({ block: 'start' });
      setHasArrived(true);
    });
    return () => cancelAnimationFrame(frame);
  });

  return (
    <article ref={article} className="card stack">
      <Failure error={matches.error} onRetry={() => matches.refetch()} />
      <div className="structured" lang={language ?? undefined}>
        {outline.text.trim() === '' && <p className="quiet">It has no text.</p>}
        <Structure {...{ outline, highlights, sought, limit }} />
      </div>
      <ShowMore
        left={outline.text.length - limit}
        unit="character"
        onClick={() => setSteps(2 * steps)}
      />
    </article>
  );
}

interface Props {
  outline: Outline;
  highlights: readonly Span[];
  /** The offset of the text to lead the reader to, whose element has the class `sought`. */
  sought: number | undefined;
  /** How many characters to lay out. */
  limit: number;
}

function Structure({ outline: { text, branches }, highlights, sought, limit }: Props): ReactNode {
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
