import { type ReactNode, useState } from 'react';
import type { Extraction } from '../../api/types.js';
import { Facts } from '../../components/figures.js';
import { ShowMore, Warnings } from '../../components/states.js';
import { counted, languageName } from '../../text/format.js';
import { formatName } from '../../text/format-names.js';

/** Laying out megabytes of text at once would freeze the page. */
const FIRST_SHOWN = 100_000;

export function Contents({ extraction }: { extraction: Extraction }): ReactNode {
  const { mime, charset, language, metadata, text, warnings, embedded } = extraction;
  return (
    <div className="stack">
      <div className="file-facts">
        <Facts
          of={{ Type: formatName(mime), Language: languageName(language), Encoding: charset }}
        />
      </div>
      <Warnings messages={warnings.map(({ message }) => message)} />
      <div className="split">
        <section className="stack file-pane" aria-label="Text">
          <h3>Text</h3>
          <LongText text={text} language={language} />
        </section>
        <section className="stack file-pane" aria-label="Metadata">
          <h3>Metadata</h3>
          <Facts of={metadata} />
        </section>
      </div>
      {embedded.length > 0 && <h3>{counted(embedded.length, 'attachment')}</h3>}
      {embedded.map((attachment, place) => (
        <Attachment key={place} extraction={attachment} />
      ))}
    </div>
  );
}

/** An archive can hold thousands, so each is laid out only once it is opened. */
function Attachment({ extraction }: { extraction: Extraction }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details className="attachment" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>
        <bdi>{extraction.source ?? 'Unnamed'}</bdi>{' '}
        <span className="badge">{formatName(extraction.mime)}</span>
      </summary>
      {isOpen && <Contents extraction={extraction} />}
    </details>
  );
}

function LongText({ text, language }: Pick<Extraction, 'text' | 'language'>): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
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
      <ShowMore left={text.length - shown} unit="character" onClick={() => setShown(2 * shown)} />
    </>
  );
}
