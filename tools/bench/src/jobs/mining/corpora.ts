import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { debianFiles } from '../../peers.js';

const SMALL = ['postgresql-doc-15', 'sqlite3-doc'];

export const CORPORA = {
  small: { packages: SMALL, bytes: 8.4e6 },
  large: { packages: [...SMALL, 'python3.11-doc'], bytes: 84e6 },
};

/** The packages' HTML files, in order of the SHA-256 of their paths, until the size is reached. */
export function pagesOf({ packages, bytes }: (typeof CORPORA)['small']): string[] {
  const pages = packages.flatMap((name) => {
    const folder = join(debianFiles(name), 'usr/share/doc');
    return readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith('.html'))
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => ({ path, key: sha256(relative(folder, path)) }));
  });
  const chosen: string[] = [];
  let size = 0;
  for (const { path } of pages.sort((a, b) => (a.key < b.key ? -1 : 1))) {
    if (size >= bytes) break;
    chosen.push(path);
    size += statSync(path).size;
  }
  return chosen;
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
