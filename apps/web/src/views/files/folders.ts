import type { Chosen } from './tray.js';

/** What was dropped, with each folder's files named by their paths. */
export async function filesDropped({ items }: DataTransfer): Promise<Chosen[]> {
  // The items can be asked for only until the event is over.
  const found = Array.from(items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry);
    return file ? [{ name: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** What was picked in a dialogue, for files or for a folder. */
export function filesPicked(files: Iterable<File>): Chosen[] {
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
