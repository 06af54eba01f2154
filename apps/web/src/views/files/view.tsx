import './files.css';
import type { ReactNode } from 'react';
import { useShared } from '../../background/shared.js';
import { Heading } from '../../components/heading.js';
import { useRemembered } from '../../navigation/use-remembered.js';
import { counted, formatCount } from '../../text/format.js';
import { DropZone } from './drop-zone.js';
import { FileCard } from './file-card.js';
import { add, canAdd, clear, tray } from './tray.js';

/** Each card that is shown has its file read. */
const STEP = 20;

export function FilesView(): ReactNode {
  const dropped = useShared(tray);
  const [shown, setShown] = useRemembered('files', STEP);
  const waiting = dropped.filter(canAdd);
  // However long the list, a file that failed is in view.
  const cards = dropped.filter(({ adding }, place) => place < shown || adding?.error);
  return (
    <>
      <Heading title="Files">
        See what is in any file. Nothing is stored until you add it to the corpus.
      </Heading>
      <DropZone isCompact={dropped.length > 0} />
      {dropped.length > 0 && (
        <div className="row">
          {dropped.length > 1 && (
            <button
              type="button"
              className="primary"
              aria-disabled={waiting.length === 0}
              onClick={() => add(waiting)}
            >
              Add all {waiting.length > 0 && formatCount(waiting.length)} to corpus
            </button>
          )}
          <button type="button" onClick={clear}>
            Clear the list
          </button>
        </div>
      )}
      {cards.map((file) => (
        <FileCard key={file.id} dropped={file} />
      ))}
      {cards.length < dropped.length && (
        <button type="button" onClick={() => setShown(shown + STEP)}>
          Show more ({counted(dropped.length - cards.length, 'file')} left)
        </button>
      )}
    </>
  );
}
