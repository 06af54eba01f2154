// `npm install $(node CLONE/scripts/pack.mjs NAME…)` installs libraries from a clone, with types.
// This packs them and those of ours that they need, and prints the tarballs' paths.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, ROOT } from './pnpm.mjs';
import { install } from './setup.mjs';

const folderOf = (name) => (name === 'server' ? 'apps/server' : `packages/${name}`);
const names = process.argv.slice(2);
if (names.length === 0 || !names.every((name) => existsSync(join(ROOT, folderOf(name))))) {
  console.error(`Name one or more of: ${readdirSync(join(ROOT, 'packages')).join(', ')}, server.`);
  process.exit(2);
}

install();
pnpm(['build']);
const tarballs = join(ROOT, 'tarballs', names.join('+'));
rmSync(tarballs, { recursive: true, force: true });
const filters = names.map((name) => `--filter-prod=@weblode/${name}...`);
pnpm([...filters, 'pack', '--pack-destination', tarballs], { stdout: 'ignore' });
for (const file of readdirSync(tarballs)) console.log(join(tarballs, file));
