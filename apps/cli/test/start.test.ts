import {
  chmodSync,
  chownSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '@weblode/test-support/folders';
import { describe, expect, test } from 'vitest';
import { CodeCache } from '../src/launch/code-cache.js';
import { weblode } from './weblode.js';

const RTF = String.raw`{\rtf1\ansi High water at noon\par}`;

describe('a command', () => {
  // Whatever is read or imported passes through one of these.
  const SPY = `
    const fs = require('node:fs');
    for (const [owner, name] of [[fs, 'readFileSync'], [fs.promises, 'readFile']]) {
      const read = owner[name];
      owner[name] = (path, ...rest) => {
        if (/\\.[cm]?js$/.test(path)) fs.appendFileSync(__dirname + '/loaded', path + '\\n');
        return read(path, ...rest);
      };
    }`;

  async function scriptsLoadedBy(...args) {
    const folder = temporaryFolder({ 'spy.cjs': SPY, 'tide.rtf': RTF });
    const env = { NODE_OPTIONS: '--require ./spy.cjs' };
    expect((await weblode(folder, args, { env })).code).toBe(0);
    return readFileSync(join(folder, 'loaded'), 'utf8').trim().split('\n');
  }

  test('loads one bundle for its help', async () => {
    const scripts = await scriptsLoadedBy('crawl', '--help');
    expect(scripts.map((path) => path.split(/[\\/]/).at(-1))).toEqual(['weblode.js', 'command.js']);
  });

  test.each(['extract', 'add'])('%s loads no package of ours but in bundles', async (command) => {
    const scripts = await scriptsLoadedBy(command, 'tide.rtf');
    expect(scripts).toContainEqual(expect.stringMatching(/bundles.parsing\.js$/));
    expect(scripts.filter((path) => /packages.[\w-]+.dist/.test(path))).toEqual([]);
  });

  test('reads a binary file in the child that it started early', async () => {
    const folder = temporaryFolder({
      'tide.rtf': RTF,
      'count.cjs': `const processes = require('node:child_process');
        const { fork } = processes;
        processes.fork = (...request) => (console.error('fork'), fork(...request));`,
    });
    const env = { NODE_OPTIONS: '--require ./count.cjs' };
    const result = await weblode(folder, ['extract', 'tide.rtf'], { env });
    expect(result).toMatchObject({ stdout: 'High water at noon\n', stderr: 'fork\n' });
  });

  test('knows the errors of a plugin that imports the library', async () => {
    const library = createRequire(import.meta.url).resolve('@weblode/extractors/package.json');
    const folder = temporaryFolder({
      'tide.rtf': RTF,
      'locked.mjs': `
        const { ExtractError } = await import('${new URL('dist/index.js', pathToFileURL(library))}');
        const parse = async () => { throw new ExtractError('encrypted', 'Locked.'); };
        export const parsers = [{ name: 'locked', types: ['application/rtf'], parse }];`,
    });
    const { rows } = await weblode(folder, [
      'extract',
      'tide.rtf',
      '--plugin=locked.mjs',
      '--json',
    ]);
    expect(rows[0].error).toMatchObject({ code: 'encrypted' });
  });

  test('gives the same with no cache, a good one, a damaged one and no place for one', async () => {
    const folder = temporaryFolder({ 'tide.rtf': RTF });
    const extract = async (caches) => {
      const env = { XDG_CACHE_HOME: join(folder, caches), NODE_DISABLE_COMPILE_CACHE: '' };
      const { code, stdout, stderr } = await weblode(folder, ['extract', 'tide.rtf'], { env });
      expect([code, stdout, stderr]).toEqual([0, 'High water at noon\n', '']);
    };
    await extract('caches');
    const kept = join(folder, 'caches/weblode/code');
    const files = readdirSync(kept).map((name) => join(kept, name));
    expect(files.join()).toMatch(/command-extract-.*parsing-/);
    const identities = () => files.map((file) => statSync(file).ino);
    const first = identities();
    await extract('caches');
    expect(identities()).toEqual(first);
    for (const file of files) writeFileSync(file, readFileSync(file).fill(7, 5000, 50_000));
    await extract('caches');
    await extract('tide.rtf');
  });
});

describe('the code cache', () => {
  const COMPILED = { parts: ['a'], code: Buffer.from('compiled\ncode') };
  const cacheIn = (folder, source = 'one') =>
    new CodeCache('script.js', Buffer.from(source), 'use', folder);

  function filled() {
    const folder = join(temporaryFolder({}), 'code');
    cacheIn(folder).write(() => COMPILED);
    return { folder, file: join(folder, readdirSync(folder)[0]) };
  }

  test('gives back what was kept for the same script, and for no other', () => {
    const { folder } = filled();
    expect(cacheIn(folder).read()).toEqual(COMPILED);
    expect(cacheIn(folder, 'two').read()).toBeUndefined();
  });

  test.skipIf(!process.geteuid)('ignores a file that others may write', () => {
    const { folder, file } = filled();
    chmodSync(file, 0o620);
    expect(cacheIn(folder).read()).toBeUndefined();
  });

  test.skipIf(!process.geteuid)('follows no link', () => {
    const [{ file }, other] = [filled(), temporaryFolder({})];
    symlinkSync(file, join(other, file.split('/').at(-1)));
    expect(cacheIn(other).read()).toBeUndefined();
  });

  test.skipIf(process.geteuid?.() !== 0)("neither reads nor adds to another user's", () => {
    const { folder, file } = filled();
    for (const path of [folder, file]) chownSync(path, 1, 1);
    expect(cacheIn(folder).read()).toBeUndefined();
    cacheIn(join(folder, 'inner')).write(() => COMPILED);
    expect(existsSync(join(folder, 'inner'))).toBe(false);
  });
});
