// Even to read, SQLite makes `-wal` and `-shm` files with the database's permissions. It cannot in a
// read-only folder, and beside a read-only file they would stay and block the next writer.
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Ends the URI of a file whose log has no `-shm` index, which must then be built in memory. */
export const UNSHARED = '&vfs=unix-none';

export function isReadOnly(path: string): boolean {
  if (!existsSync(path)) return false;
  try {
    for (const each of [path, dirname(realpathSync(path))]) accessSync(each, constants.W_OK);
    return false;
  } catch {
    return true;
  }
}

/**
 * A URI by which the file can be read with nothing written. An `immutable` file is read without
 * locks or its log, so the URI changes, and must be opened anew, once its owner writes to it.
 */
export function readOnlyUri(path: string): string {
  const file = realpathSync(path);
  const uri = `${pathToFileURL(file)}?mode=ro`;
  if (!existsSync(`${file}-wal`)) return `${uri}&immutable=1&modified=${statSync(file).mtimeMs}`;
  return existsSync(`${file}-shm`) ? uri : uri + UNSHARED;
}
