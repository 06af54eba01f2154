import { type ReactNode, useState } from 'react';
import { counted } from './format.js';
import { Marked } from './marked.js';
import { paragraphsOf, type Span } from './marks.js';

/** Laying out megabytes of text at once would freeze the page. */
const STEP = 100_000;

interface Props {
  text: string;
  highlights?: readonly Span[];
  language: string | null;
}

export function LongText({ text, highlights = [], language }: Props): ReactNode {
  const [steps, setSteps] = useState(1);
  const shown = (highlights[0]?.end ?? 0) + steps * STEP;
  if (text.trim() === '') return <p className="quiet">It has no text of its own.</p>;
  return (
    <>
      <div className="prose" lang={language ?? undefined}>
        {paragraphsOf({ text: text.slice(0, shown), highlights }).map((paragraph) => (
          <p key={paragraph.start} dir="auto">
            <Marked {...paragraph} />
          </p>
        ))}
      </div>
      {shown < text.length && (
        <button type="button" onClick={() => setSteps(2 * steps)}>
          Show more ({counted(text.length - shown, 'character')} left)
        </button>
      )}
    </>
  );
}
