import { type ReactNode, useState } from 'react';
import { counted } from './format.js';

/** Laying out megabytes of text at once would freeze the page. */
const STEP = 100_000;

interface Props {
  text: string;
  language: string | null;
}

export function LongText({ text, language }: Props): ReactNode {
  const [steps, setSteps] = useState(1);
  const shown = steps * STEP;
  if (text.trim() === '') return <p className="quiet">It has no text of its own.</p>;
  return (
    <>
      <div className="prose" lang={language ?? undefined}>
        {text
          .slice(0, shown)
          .split(/\s*\n/)
          .map((line, place) => (
            <p key={place} dir="auto">
              {line}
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
