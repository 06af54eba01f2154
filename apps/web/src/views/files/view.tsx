import { ShowMore } from '../../components/states.js';
import './files.css';
import type { ReactNode } from 'react';
import { useShared } from '../../background/shared.js';
import { useRemembered } from '../../navigation/use-address.js';
import { formatCount } from '../../text/format.js';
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
      <ShowMore
        left={dropped.length - cards.length}
        unit="file"
        onClick={() => setShown(shown + STEP)}
      />
    </>
  );
}
