// npm runs this when it installs Weblode from a git URL. It knows nothing of pnpm's workspace, so
// the built packages are copied to where the command will find them.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './pnpm.mjs';
import { build, install } from './setup.mjs';

if (!/pnpm/.test(basename(process.env.npm_execpath ?? 'pnpm'))) {
  install();
  build();
  const packages = readdirSync(join(ROOT, 'packages')).map((name) => join('packages', name));
  for (const folder of [...packages, 'apps/server']) {
    const copy = join(ROOT, 'apps/node_modules/@weblode', basename(folder));
    const { files } = JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
    for (const part of ['package.json', ...files]) {
      cpSync(join(ROOT, folder, part), join(copy, part), { recursive: true });
    }
  }
}
