import { type ChangeEvent, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Icon } from '../../components/icon.js';
import { Failure } from '../../components/states.js';
import { filesDropped, filesPicked } from './folders.js';
import { type Chosen, drop } from './tray.js';

const UNREADABLE = {
  message: 'The browser could not read all of that folder. Check that you may open its files.',
};
const NO_FILES = { message: 'That folder holds no files.' };

export function DropZone({ isCompact }: { isCompact: boolean }): ReactNode {
  const [error, setError] = useState<{ message: string } | null>(null);
  function take(files: Chosen[]): void {
    setError(files.length === 0 ? NO_FILES : null);
    drop(files);
  }
  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    take(filesPicked(target.files ?? []));
    // So that choosing the same file again is a change.
    target.value = '';
  }
  const isDragging = useWindowDrop((transfer) =>
    filesDropped(transfer).then(take, () => setError(UNREADABLE)),
  );
  return (
    <>
      <div className="drop-zone" data-dragging={isDragging} data-compact={isCompact}>
        <Icon name="file" />
        <strong>Drop files here, or a folder</strong>
        <span className="quiet">
          PDF, Office, mail, archives, web pages, images, audio and more
        </span>
        <div className="row">
          <label className="button">
            Choose files
            <input type="file" multiple onChange={pick} />
          </label>
          <label className="button">
            Choose a folder
            <input type="file" {...{ webkitdirectory: '' }} onChange={pick} />
          </label>
        </div>
      </div>
      <Failure error={error} />
    </>
  );
}

/** Takes files dropped anywhere, since a near miss would have the browser open them instead. */
function useWindowDrop(onDrop: (transfer: DataTransfer) => void): boolean {
  const [isDragging, setIsDragging] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setIsDragging(event.type === 'dragover');
    if (event.type === 'drop') onDrop(event.dataTransfer);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isDragging;
}
