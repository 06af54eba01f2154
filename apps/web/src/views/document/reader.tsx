import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { DocumentDetail } from '../../api/types.js';
import { useMatches } from '../../api/use-matches.js';
import { Failure } from '../../components/states.js';
import { useAddress } from '../../navigation/use-address.js';
import { useRemembered } from '../../navigation/use-remembered.js';
import { counted } from '../../text/format.js';
import { findPassage, nextAfter } from '../../text/marks.js';
import { outlineOf } from './outline.js';
import { Structure } from './structure.js';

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
      {limit < outline.text.length && (
        <button type="button" onClick={() => setSteps(2 * steps)}>
          Show more ({counted(outline.text.length - limit, 'character')} left)
        </button>
      )}
    </article>
  );
}
