import { type Stats, statSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Store } from '@weblode/store';

export interface ListedFile {
  /** Absolute. */
  path: string;
  size: number;
  /** Changes whenever the file does. */
  revision: string;
  /** Whether the user named it, rather than a folder that holds it. */
  named: boolean;
}

export interface Listing {
  files: ListedFile[];
  /** The folders that were named, and could be read. */
  folders: string[];
  /** The devices that the folders, and those under them, are on. */
  devices: Set<string>;
}

export interface ListOptions {
  signal?: AbortSignal;
  onUnreadable(path: string, reason: string, named: boolean): void;
}

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EACCES: 'Permission to read it was denied.',
  ELOOP: 'It is a link that leads back to itself.',
};

const VISITS_PER_TURN = 256;

/** Hidden files, and what Windows, Office and macOS leave among people's documents. */
const CLUTTER = /^(?:\.|~\$|(?:thumbs\.db|desktop\.ini|__macosx)$)/i;

/**
 * The files at and under these paths, each once, in order of name. Inside folders, hidden and
 * system files are passed over, and links are followed unless they lead to a folder already seen.
 */
export async function listFiles(
  paths: readonly string[],
  { signal, onUnreadable }: ListOptions,
): Promise<Listing> {
  const files = new Map<string, ListedFile>();
  const seenFolders = new Set<string>();
  const folders: string[] = [];
  const devices = new Set<string>();
  let visits = 0;

  async function visit(path: string, named: boolean): Promise<void> {
    // Asking through the thread pool costs several times as much.
    if (++visits % VISITS_PER_TURN === 0) await setImmediate();
    const stats = statSync(path);
    const { size } = stats;
    if (stats.isFile()) files.set(path, { path, size, revision: revisionOf(stats), named });
    else if (stats.isDirectory()) {
      await visitFolder(path, `${stats.dev}:${stats.ino}`);
      devices.add(String(stats.dev));
      if (named) folders.push(path);
    } else onUnreadable(path, 'It is neither a file nor a folder.', named);
  }

  async function visitFolder(folder: string, identity: string): Promise<void> {
    if (seenFolders.has(identity)) return;
    seenFolders.add(identity);
    for (const name of (await readdir(folder)).sort()) {
      if (!CLUTTER.test(name)) await visitOrReport(join(folder, name), false);
    }
  }

  async function visitOrReport(path: string, named: boolean): Promise<void> {
    signal?.throwIfAborted();
    await visit(path, named).catch((error: NodeJS.ErrnoException) => {
      signal?.throwIfAborted();
      onUnreadable(path, reasonOf(error, path, named), named);
    });
  }

  for (const path of paths) await visitOrReport(resolve(path), true);
  return { files: [...files.values()], folders, devices };
}

function reasonOf(error: NodeJS.ErrnoException, path: string, named: boolean): string {
  const { code = '', message } = error;
  if (code !== 'ENOENT') return REASONS[code] ?? message;
  if (path.includes('\ufffd')) return 'Its name is not UTF-8. Rename it, as with convmv.';
  return named ? REASONS.ENOENT : 'It is a link to nothing, or has just been deleted.';
}

function revisionOf({ size, mtimeMs, ctimeMs, dev }: Stats): string {
  return `${size}:${mtimeMs}:${ctimeMs}@${dev}`;
}

/** A disk may come back as another device, with its files as they were. */
export function isSameRevision(one: string | null, other: string | undefined): boolean {
  return one !== null && one.split('@')[0] === other?.split('@')[0];
}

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
  for await (const { id, revision } of store.documents.read({ where: [`url:${prefix}*`] })) {
    if (!id.startsWith(prefix)) continue;
    const device = revision?.split('@')[1];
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
