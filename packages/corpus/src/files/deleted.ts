import { stat } from 'node:fs/promises';
import { sep } from 'node:path';
import type { Store } from '@weblode/store';
import { deviceOf, type Listing } from './list.js';

/**
 * The stored files that have been deleted from under a folder that was just listed. A file is not
 * deleted if we merely cannot see it: behind a folder that cannot be read, or on a disk that is not
 * mounted. So each file's revision names its device, which must still be there.
 */
export async function findDeleted(
  store: Store,
  folder: string,
  { files, devices }: Listing,
): Promise<string[]> {
  const prefix = folder.endsWith(sep) ? folder : folder + sep;
  const listed = new Set(files.map(({ path }) => path));
  // A device's number may change when it is mounted again, so a file that is still here vouches too.
  const mounted = new Set<string | undefined>(devices);
  const missing: { id: string; device: string | undefined }[] = [];
  for await (const { id, revision } of store.documents.read({
    where: [`url:${prefix}*`],
  })) {
    if (!id.startsWith(prefix)) continue;
    const device = deviceOf(revision);
    if (listed.has(id)) mounted.add(device).add(undefined);
    else if (await isAbsent(id)) missing.push({ id, device });
  }
  return missing.filter(({ device }) => mounted.has(device)).map(({ id }) => id);
}

function isAbsent(path: string): Promise<boolean> {
  return stat(path).then(
    (stats) => stats.isDirectory(),
    ({ code }: NodeJS.ErrnoException) => code === 'ENOENT' || code === 'ENOTDIR',
  );
}
