import './files.css';
import { type ReactNode, useState } from 'react';
import { Heading } from '../../components/heading.js';
import { DropZone } from './drop-zone.js';
import { FileCard } from './file-card.js';

interface Dropped {
  key: string;
  file: File;
}

export function FilesView(): ReactNode {
  const [dropped, setDropped] = useState<Dropped[]>([]);

  function take(files: File[]): void {
    // The key names the answer in the cache, where a file dropped again must not find the old one.
    const now = performance.now();
    setDropped([...files.map((file, i) => ({ key: `${now} ${i}`, file })), ...dropped]);
  }

  return (
    <>
      <Heading title="Files">
        See what is in any file. Nothing is stored until you add it to the corpus.
      </Heading>
      <DropZone onFiles={take} isCompact={dropped.length > 0} />
      {dropped.map(({ key, file }) => (
        <FileCard key={key} id={key} file={file} />
      ))}
    </>
  );
}
