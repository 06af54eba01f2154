import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Score } from '../compare.js';
import { debianFiles } from '../peers.js';
import { inScratchFolder } from '../scratch.js';
import { compareWithScrapy } from './crawl/scrapy.js';

/** Two Debian manuals. */
export function run(): Promise<Score[]> {
  const docs = (name: string, path: string): string =>
    join(debianFiles(name), 'usr/share/doc', path);
  return inScratchFolder((folder) => {
    symlinkSync(docs('postgresql-doc-15', 'postgresql-doc-15/html'), join(folder, 'postgresql'));
    symlinkSync(docs('sqlite3-doc', 'sqlite3'), join(folder, 'sqlite'));
    return compareWithScrapy(folder, ['postgresql/index.html', 'sqlite/index.html']);
  });
}
