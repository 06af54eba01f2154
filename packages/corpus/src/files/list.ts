import { type Stats, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';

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

function reasonOf(
  { code = '', message }: NodeJS.ErrnoException,
  path: string,
  named: boolean,
): string {
  if (code !== 'ENOENT') return REASONS[code] ?? message;
  if (path.includes('\ufffd')) return 'Its name is not UTF-8. Rename it, as with convmv.';
  return named ? REASONS.ENOENT : 'It is a link to nothing, or has just been deleted.';
}

function revisionOf({ size, mtimeMs, ctimeMs, dev }: Stats): string {
  return `${size}:${mtimeMs}:${ctimeMs}@${dev}`;
}

export function deviceOf(revision: string | null): string | undefined {
  return revision?.split('@')[1];
}

/** A disk may come back as another device, with its files as they were. */
export function isSameRevision(one: string | null, other: string | undefined): boolean {
  return one !== null && one.split('@')[0] === other?.split('@')[0];
}
