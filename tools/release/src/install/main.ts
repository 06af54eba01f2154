// `pnpm check-install [PART…]` uses Weblode as its users get it, outside the checkout.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { libraries } from '../workspace.js';
import { checkInBrowser } from './browser.js';
import { checkCommand } from './command.js';
import { checkLibrary } from './library.js';
import { installInto } from './run.js';
import { gitUrlOfWorkingTree, packTarballs } from './sources.js';

const scratch = mkdtempSync(join(tmpdir(), 'weblode-install-'));
const tarballs = packTarballs(join(scratch, 'tarballs'));

function installed(project: string, specs: string[]): string {
  return installInto(join(scratch, project), specs);
}

const parts: Record<string, () => Promise<void> | void> = {
  tarballs: () => checkCommand(installed('from-tarballs', Object.values(tarballs))),
  git: () =>
    checkCommand(installed('from-git', [gitUrlOfWorkingTree(join(scratch, 'repository'))])),
  browser: () => checkInBrowser(installed('in-browser', Object.values(tarballs))),
  'minhash-alone'() {
    const modules = join(installed('alone', [tarballs['@weblode/minhash']]), 'node_modules');
    assert.deepEqual(readdirSync(modules), ['.package-lock.json', '@weblode']);
    assert.deepEqual(readdirSync(join(modules, '@weblode')), ['minhash']);
  },
};
for (const library of libraries()) {
  const name = basename(library.folder);
  parts[name] = () => checkLibrary(library, tarballs, join(scratch, name));
}

try {
  const named = process.argv.slice(2);
  for (const name of named.length > 0 ? named : Object.keys(parts)) {
    assert(name in parts, `The parts are ${Object.keys(parts).join(', ')}.`);
    await parts[name]();
    console.log(`ok ${name}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
