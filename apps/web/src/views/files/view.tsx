import './files.css';
import { type ReactNode, useState } from 'react';
import { Heading } from '../../components/heading.js';
import { DropZone } from './drop-zone.js';
import { type Dropped, FileCard } from './file-card.js';

export function FilesView(): ReactNode {
  const [dropped, setDropped] = useState<Dropped[]>([]);
  const wantAll = (): void => setDropped(dropped.map((each) => ({ ...each, isWanted: true })));

  function take(files: File[]): void {
    const now = performance.now();
    const added = files.map((file, i) => ({ id: `${now} ${i}`, file, isWanted: false }));
    setDropped([...added, ...dropped]);
  }

  return (
    <>
      <Heading title="Files">
        See what is in any file. Nothing is stored until you add it to the corpus.
      </Heading>
      <DropZone onFiles={take} isCompact={dropped.length > 0} />
      {dropped.length > 1 && (
        <button type="button" onClick={wantAll}>
          Add all {dropped.length} to corpus
        </button>
      )}
      {dropped.map((each) => (
        <FileCard key={each.id} {...each} />
      ))}
    </>
  );
}
