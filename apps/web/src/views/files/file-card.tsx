import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { refreshAll } from '../../api/cache.js';
import { hasCode } from '../../api/request.js';
import type { AddedDocument, Extraction } from '../../api/types.js';
import { Field, Form } from '../../components/form.js';
import { DocumentLink } from '../../components/links.js';
import { Failure, Loaded } from '../../components/states.js';
import { formatBytes } from '../../text/format.js';
import { Contents } from './contents.js';
import { type Upload, upload } from './upload.js';

const OUTCOMES = {
  added: 'Added as',
  replaced: 'Replaced',
  unchanged: 'Already stored as',
};

export interface Dropped {
  /** Names the answer in the cache, where a file dropped again must not find the old one. */
  id: string;
  file: File;
  /** Whether to store it as soon as it has been read. */
  isWanted: boolean;
}

export function FileCard({ id, file, isWanted }: Dropped): ReactNode {
  const [password, setPassword] = useState('');
  const reading = useQuery({
    queryKey: ['extract', id, password],
    queryFn: ({ signal }) => upload<Extraction>('extract', { file, password }, signal),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <section className="card stack" aria-label={file.name}>
      <header className="row apart">
        <h2>
          <bdi>{file.name}</bdi> <span className="badge">{formatBytes(file.size)}</span>
        </h2>
        {reading.isSuccess && <AddButton file={file} password={password} isWanted={isWanted} />}
      </header>
      <Loaded query={reading} doing="Reading">
        {(extraction) => <Contents extraction={extraction} />}
      </Loaded>
      {hasCode(reading.error, 'encrypted') && (
        <Form className="joined" onSubmit={(fields) => setPassword(fields.password)}>
          <Field label="Password" name="password" type="password" value="" required />
          <button type="submit">Unlock</button>
        </Form>
      )}
    </section>
  );
}

function AddButton({ isWanted, ...props }: Upload & { isWanted: boolean }): ReactNode {
  const adding = useMutation({
    mutationFn: () => upload<AddedDocument>('documents', props),
    onSuccess: refreshAll,
  });
  const { isIdle, mutate } = adding;
  useEffect(() => {
    if (isWanted && isIdle) mutate();
  }, [isWanted, isIdle, mutate]);

  if (adding.isError) return <Failure error={adding.error} onRetry={() => adding.mutate()} />;
  if (adding.isSuccess) {
    const { outcome, document, namesake, pages } = adding.data;
    if (pages) {
      return (
        <p role="status">
          Pages of the archive: {pages.added} added, {pages.replaced} replaced, {pages.unchanged}{' '}
          already stored, {pages.failed} failed. The first is <DocumentLink id={document.id} />
        </p>
      );
    }
    return (
      <p role="status">
        {namesake && 'A different file has this name, so both are kept. '}
        {OUTCOMES[outcome]} <DocumentLink id={document.id} />
      </p>
    );
  }
  return (
    <button type="button" disabled={adding.isPending} onClick={() => adding.mutate()}>
      {adding.isPending ? 'Adding…' : 'Add to corpus'}
    </button>
  );
}
