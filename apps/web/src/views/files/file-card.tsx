import { useQuery } from '@tanstack/react-query';
import { memo, type ReactNode } from 'react';
import { SELF_RENEWING } from '../../api/cache.js';
import { hasCode } from '../../api/request.js';
import type { AddedDocument, Extraction } from '../../api/types.js';
import { Field, Form } from '../../components/form.js';
import { DocumentLink } from '../../components/links.js';
import { Failure, Loaded } from '../../components/states.js';
import { formatSize } from '../../text/format.js';
import { Contents } from './contents.js';
import { add, type Dropped, isBeingAdded, unlock, upload } from './tray.js';

const OUTCOMES = {
  added: 'Added as',
  replaced: 'Replaced',
  unchanged: 'Already stored as',
};

export const FileCard = memo(function FileCard({ dropped }: { dropped: Dropped }): ReactNode {
  const { id, name, file, password, adding } = dropped;
  const reading = useQuery({
    queryKey: ['extract', id, password],
    queryFn: ({ signal }) => upload<Extraction>('extract', dropped, signal),
    staleTime: 'static',
    retryOnMount: false,
    meta: SELF_RENEWING,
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
          <button type="button" onClick={() => add([dropped])}>
            Add to corpus
          </button>
        )}
      </header>
      {adding?.error && <Failure error={adding.error} onRetry={() => add([dropped])} />}
      {(isLocked || holdsLocked) && !isBeingAdded(dropped) && (
        <Form className="joined" onSubmit={(fields) => unlock(dropped, fields.password)}>
          <Field label={lockName} name="password" type="password" required />
          <button type="submit">Unlock</button>
        </Form>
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

function Outcome({ outcome, document, namesake, pages }: AddedDocument): ReactNode {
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
