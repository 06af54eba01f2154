import { cpSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { debianFiles, npmPeer } from '../../peers.js';
import { type Measurement, measure } from '../../process.js';
import { inScratchFolder } from '../../scratch.js';

/** Each one's Debian package, and its folder there. */
const MANUALS = {
  PostgreSQL: ['postgresql-doc-15', 'postgresql-doc-15/html'],
  Python: ['python3.11-doc', 'python3.11/html'],
  SQLite: ['sqlite3-doc', 'sqlite3'],
};
const PARSE5 = fileURLToPath(new URL('parse5.mjs', import.meta.url));

/** `work` gets a folder with a manual's HTML files alone. */
export function withPagesOf<Result>(
  manual: keyof typeof MANUALS,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const [name, path] = MANUALS[manual];
  return inScratchFolder((folder) => {
    const filter = (file: string): boolean => file.endsWith('.html') || isFolder(file);
    cpSync(join(debianFiles(name), 'usr/share/doc', path), folder, { recursive: true, filter });
    return work(folder);
  });
}

/** It prints how many pages it has parsed. */
export function parseWithParse5(folder: string): Promise<Measurement> {
  return measure(process.execPath, [PARSE5, folder, npmPeer('parse5', ['parse5@8.1.1'])]);
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}
