// `pnpm check-install [PART…]` uses Weblode as its users get it, outside the checkout.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../workspace.js';
import { checkInBrowser } from './browser.js';
import { checkCommand } from './command.js';
import { checkLibraries, checkManifests } from './library.js';
import { installInto, run } from './run.js';
import { gitUrlOfWorkingTree, packTarballs } from './sources.js';

const scratch = mkdtempSync(join(tmpdir(), 'weblode-install-'));
const tarballs = await packTarballs(join(scratch, 'tarballs'));

const parts: Record<string, (folder: string) => Promise<void>> = {
  async git(folder) {
    const url = await gitUrlOfWorkingTree(join(scratch, 'repository'));
    await checkCommand(await installInto(folder, [url]));
  },
  async tarballs(folder) {
    await checkCommand(await installInto(folder, Object.values(tarballs)));
    await checkInBrowser(folder);
  },
  libraries: (folder) => checkLibraries(tarballs, folder),
  manifests: () => checkManifests(tarballs),
  async 'minhash-alone'(folder) {
    const packed = await run(scratch, process.execPath, join(ROOT, 'scripts/pack.mjs'), 'minhash');
    const modules = join(await installInto(folder, packed.trim().split('\n')), 'node_modules');
    assert.deepEqual(readdirSync(modules), ['.package-lock.json', '@weblode']);
    assert.deepEqual(readdirSync(join(modules, '@weblode')), ['minhash']);
  },
};

async function check(name: string): Promise<void> {
  assert(name in parts, `The parts are ${Object.keys(parts).join(', ')}.`);
  await parts[name](join(scratch, `using-${name}`));
  console.log(`ok ${name}`);
}

const named = process.argv.slice(2);
const checks = (named.length > 0 ? named : Object.keys(parts)).map(check);
for (const outcome of await Promise.allSettled(checks)) {
  if (outcome.status === 'fulfilled') continue;
  console.error(outcome.reason);
  process.exitCode = 1;
}
rmSync(scratch, { recursive: true, force: true });
