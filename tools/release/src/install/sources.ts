import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publishedPackages, ROOT } from '../workspace.js';
import { run } from './run.js';

const NOT_SOURCE = new Set(['.git', '.turbo', 'node_modules', 'dist']);

/** Packs every published package, and maps its name to its tarball. */
export async function packTarballs(folder: string): Promise<Record<string, string>> {
  await run(
    ROOT,
    'pnpm',
    '--filter=./packages/*',
    '--filter=./apps/*',
    'pack',
    '--pack-destination',
    folder,
  );
  return Object.fromEntries(
    publishedPackages().map(({ name, version }) => [
      name,
      join(folder, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`),
    ]),
  );
}

/** Commits the working tree to a new repository, so that uncommitted changes are checked too. */
export async function gitUrlOfWorkingTree(folder: string): Promise<string> {
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !NOT_SOURCE.has(basename(path)) });
  const author = ['-c', 'user.name=Weblode', '-c', 'user.email=weblode@localhost'];
  await run(folder, 'git', 'init', '--quiet');
  await run(folder, 'git', 'add', '--all');
  await run(folder, 'git', ...author, 'commit', '--quiet', '--message=Snapshot');
  return `git+${pathToFileURL(folder)}`;
}
