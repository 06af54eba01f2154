import './files.css';
import { type ChangeEvent, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useShared } from '../../background/notices.js';
import { Button } from '../../components/controls.js';
import { Icon } from '../../components/icon.js';
import { Failure, ShowMore } from '../../components/states.js';
import { useRemembered } from '../../navigation/address.js';
import { formatCount } from '../../text/format.js';
import { FileCard } from './file-card.js';
import { add, type Chosen, canAdd, clear, drop, tray } from './tray.js';

/** Each card that is shown has its file read. */
const STEP = 20;
const UNREADABLE = {
  message: 'The browser could not read all of that folder. Check that you may open its files.',
};
const NO_FILES = { message: 'That folder holds no files.' };

export function FilesView(): ReactNode {
  const dropped = useShared(tray);
  const [shown, setShown] = useRemembered('files', STEP);
  const waiting = dropped.filter(canAdd);
  // However long the list, a file that failed is in view.
  const cards = dropped.filter(({ adding }, place) => place < shown || adding?.error);
  const addAll = `Add all ${waiting.length > 0 ? formatCount(waiting.length) : ''} to corpus`;
  return (
    <>
      <DropZone isCompact={dropped.length > 0} />
      {dropped.length > 0 && (
        <div className="row">
          {dropped.length > 1 && (
            <Button
              className="primary"
              aria-disabled={waiting.length === 0}
              text={addAll}
              onClick={() => add(waiting)}
            />
          )}
          <Button text="Clear the list" onClick={clear} />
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

function DropZone({ isCompact }: { isCompact: boolean }): ReactNode {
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

/** What was dropped, with each folder's files named by their paths. */
async function filesDropped({ items }: DataTransfer): Promise<Chosen[]> {
  // The items can be asked for only until the event is over.
  const found = Array.from(items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry);
    return file ? [{ name: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** What was picked in a dialogue, for files or for a folder. */
function filesPicked(files: Iterable<File>): Chosen[] {
  return Array.from(files, (file) => ({ name: file.webkitRelativePath || file.name, file })).filter(
    ({ name }) => !name.includes('/.'),
  );
}

/** Hidden files are left out, as `weblode add` leaves them. */
async function filesIn(entry: FileSystemEntry): Promise<Chosen[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  // Each call gives at most a hundred.
  for (let known = -1; children.length > known; ) {
    known = children.length;
    children.push(
      ...(await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends))),
    );
  }
  const shown = children
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (await Promise.all(shown.map(filesIn))).flat();
}
