import { useQuery } from '@tanstack/react-query';
import { memo, type ReactNode, useState } from 'react';
import { SELF_RENEWING } from '../../api/queries.js';
import { type Answers, type Extraction, hasCode } from '../../api/request.js';
import { Button, Disclosure, Prompt } from '../../components/controls.js';
import { Facts } from '../../components/figures.js';
import { DocumentLink } from '../../components/links.js';
import { Failure, Loaded, ShowMore, Warnings } from '../../components/states.js';
import { counted, formatName, formatSize, languageName } from '../../text/format.js';
import { add, type Dropped, isBeingAdded, unlock, upload } from './tray.js';

/** Laying out megabytes of text at once would freeze the page. */
const FIRST_SHOWN = 100_000;
const OUTCOMES = { added: 'Added as', replaced: 'Replaced', unchanged: 'Already stored as' };

export const FileCard = memo(function FileCard({ dropped }: { dropped: Dropped }): ReactNode {
  const { id, name, file, password, adding } = dropped;
  const reading = useQuery({
    queryKey: ['extract', id, password],
    queryFn: ({ signal }) => upload('POST /extract', dropped, signal),
    staleTime: 'static',
    retryOnMount: false,
    ...SELF_RENEWING,
    enabled: !adding?.error,
  });
  const isLocked = [reading.error, adding?.error].some((error) => hasCode(error, 'encrypted'));
  const holdsLocked = reading.data && hasLockedPart(reading.data);
  const lockName = isLocked ? 'Password' : 'Password of the attachment';
  return (
    <section className="card stack" aria-label={name}>
      <header className="row apart">
        <h2>
          <bdi>{name}</bdi> <span className="badge">{formatSize(file.size)}</span>
        </h2>
        {adding?.added && <Outcome {...adding.added} />}
        {isBeingAdded(dropped) && <p className="quiet">Adding…</p>}
        {!adding && !reading.isError && (
          <Button text="Add to corpus" onClick={() => add([dropped])} />
        )}
      </header>
      {adding?.error && <Failure error={adding.error} onRetry={() => add([dropped])} />}
      {(isLocked || holdsLocked) && !isBeingAdded(dropped) && (
        <Prompt
          showsLabel
          label={lockName}
          name="password"
          type="password"
          action="Unlock"
          onSubmit={(typed) => unlock(dropped, typed)}
        />
      )}
      {(reading.isSuccess || !adding?.error) && (
        <Loaded query={reading} doing="Reading">
          {(extraction) => <Contents extraction={extraction} />}
        </Loaded>
      )}
    </section>
  );
});

function hasLockedPart({ warnings, embedded }: Extraction): boolean {
  return warnings.some(({ code }) => code === 'encrypted') || embedded.some(hasLockedPart);
}

function Outcome({ outcome, document, namesake, pages }: Answers['POST /documents']): ReactNode {
  const link = <DocumentLink id={document.id} title={document.id} />;
  if (pages) {
    return (
      <p role="status">
        Pages of the archive: {pages.added} added, {pages.replaced} replaced, {pages.unchanged}{' '}
        already stored, {pages.failed} failed. The first is {link}
      </p>
    );
  }
  return (
    <p role="status">
      {namesake && 'A different file has this name, so both are kept. '}
      {OUTCOMES[outcome]} {link}
    </p>
  );
}

function Contents({ extraction }: { extraction: Extraction }): ReactNode {
  const { mime, charset, language, metadata, text, warnings, embedded } = extraction;
  const facts = { Type: formatName(mime), Language: languageName(language), Encoding: charset };
  return (
    <div className="stack">
      <div className="file-facts">
        <Facts of={facts} />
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
  const summary = (
    <>
      <bdi>{extraction.source ?? 'Unnamed'}</bdi>{' '}
      <span className="badge">{formatName(extraction.mime)}</span>
    </>
  );
  return (
    <Disclosure className="attachment" summary={summary}>
      <Contents extraction={extraction} />
    </Disclosure>
  );
}

function LongText({ text, language }: Pick<Extraction, 'text' | 'language'>): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (text.trim() === '') return <p className="quiet">It has no text of its own.</p>;
  const lines = text.slice(0, shown).split(/\s*\n/);
  return (
    <>
      <div className="prose" lang={language ?? undefined}>
        {lines.map((line, place) => (
          <p key={place} dir="auto">
            {line}
          </p>
        ))}
      </div>
      <ShowMore left={text.length - shown} unit="character" onClick={() => setShown(2 * shown)} />
    </>
  );
}
