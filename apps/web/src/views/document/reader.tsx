import { useQuery } from '@tanstack/react-query';
import { createElement, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { SELF_RENEWING } from '../../api/queries.js';
import { type DocumentDetail, request } from '../../api/request.js';
import { Failure, ShowMore } from '../../components/states.js';
import { useAddress, useRemembered } from '../../navigation/address.js';
import { cut, findPassage, Marked, nextAfter, type Span } from '../../text/marks.js';
import { type Branch, type Outline, outlineOf } from './outline.js';

/** Laying out megabytes of text at once would freeze the page. */
const STEP = 100_000;
/** In characters, and so within the server's limit on a request. */
const PIECE = 1_000_000;
const MOST_MARKS = 10_000;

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
  const matches = useQuery({
    queryKey: ['matches', q, language, outline.text.length, outline.text.slice(0, 1000)],
    queryFn: ({ signal }) => findMatches(q, outline.text, language ?? undefined, signal),
    enabled: q !== '',
    gcTime: 0,
    refetchOnWindowFocus: false,
    ...SELF_RENEWING,
  });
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

/** Where a query matches in a text. The server says, so that the marks are what Search matched. */
async function findMatches(
  query: string,
  all: string,
  language?: string,
  signal?: AbortSignal,
): Promise<Span[]> {
  const spans: Span[] = [];
  for (let from = 0; from < all.length && spans.length < MOST_MARKS; ) {
    let text = all.slice(from, from + PIECE);
    if (from + PIECE < all.length) text = text.slice(0, text.lastIndexOf('\n') + 1 || PIECE);
    const { highlights } = await request('POST /matches', { query, text, language }, { signal });
    for (const { start, end } of highlights) spans.push({ start: from + start, end: from + end });
    from += text.length;
  }
  return spans;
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
      return tag === 'table'
        ? createElement('div', { key, className: 'scrolls' }, element)
        : element;
    }
    while (highlights[passed]?.end <= start) passed++;
    let last = passed;
    while (highlights[last]?.start < end) last++;
    const near = { text, highlights: highlights.slice(passed, last) };
    const part = (from: number, to: number): ReactNode => (
      <Marked {...cut(near, from, Math.min(to, limit))} />
    );
    if (sought !== undefined && start <= sought && sought < end) {
      return (
        <span key={key}>
          {part(start, sought)}
          <span className="sought">{part(sought, end)}</span>
        </span>
      );
    }
    if (last > passed) return <span key={key}>{part(start, end)}</span>;
    return text.slice(start, Math.min(end, limit));
  }

  return branches.map(render);
}
