import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Icon } from '../../components/icon.js';

interface Props {
  onFiles(files: File[]): void;
  isCompact: boolean;
}

export function DropZone({ onFiles, isCompact }: Props): ReactNode {
  const isDragging = useWindowDrop(onFiles);
  return (
    <label className="drop-zone" data-dragging={isDragging} data-compact={isCompact}>
      <Icon name="file" />
      <strong>Drop files here, or choose some</strong>
      <span className="quiet">PDF, Office, mail, archives, web pages, images, audio and more</span>
      <input
        type="file"
        multiple
        onChange={({ target }): void => {
          onFiles([...(target.files ?? [])]);
          // So that choosing the same file again is a change.
          target.value = '';
        }}
      />
    </label>
  );
}

/** Takes files dropped anywhere, since a near miss would have the browser open them instead. */
function useWindowDrop(onFiles: Props['onFiles']): boolean {
  const [isDragging, setIsDragging] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setIsDragging(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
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
