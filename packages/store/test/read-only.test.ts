import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../src/index.js';
import { page } from './pages.js';

// Root ignores permissions, so it gives up its rights once the code is loaded.
const READER = `
  const { openStore } = await import('${new URL('../dist/index.js', import.meta.url)}');
  await (await openStore(':memory:', { create: true })).close();
  if (process.getuid() === 0) process.setuid('nobody');
  const store = await openStore(process.argv[1]);
  const found = async () => (await store.documents.search('water')).map(({ id }) => id).sort();
  const before = await found();
  console.error('open');
  await process.stdin.toArray();
  const write = await store.documents.label('x', {}).catch(({ code }) => code);
  console.log(JSON.stringify({ before, after: await found(), write }));
  await store.close();`;

async function readAsOther(path, meanwhile = () => {}) {
  const scratch = folderWithMode(temporaryFolder(), 0o777);
  const run = promisify(execFile)(process.execPath, ['--input-type=module', '-e', READER, path], {
    env: { TMPDIR: scratch },
  });
  run.child.stderr.once('data', async () => {
    await meanwhile();
    run.child.stdin.end();
  });
  const { stdout } = await run;
  expect(readdirSync(scratch)).toEqual([]);
  return JSON.parse(stdout);
}

function folderWithMode(folder, mode) {
  chmodSync(folder, mode);
  onTestFinished(() => chmodSync(folder, 0o700));
  return folder;
}

async function storeWater(path, id) {
  const store = await openStore(path, { create: true });
  await store.documents.put([page(id, 'High water')]);
  return store;
}

/** Without the log, which the driver keeps until its statements are collected. */
async function writeClosed(path) {
  await using store = await storeWater(join(temporaryFolder(), 'a.db'), 'tide');
  await store.db.query`pragma wal_checkpoint(truncate)`;
  copyFileSync(store.location, path);
}

const OLD = gunzipSync(readFileSync(new URL('formats/6.db.gz', import.meta.url)));
const READ = { before: ['tide'], after: ['tide'], write: 'read-only-database' };

test.each([
  ['file', 0o444, 0o777],
  ['folder', 0o666, 0o555],
  ['file and folder', 0o444, 0o555],
])('reads a database with a read-only %s, and leaves no trace', async (_, fileMode, mode) => {
  const folder = temporaryFolder({ 'old.db': OLD });
  await writeClosed(join(folder, 'new #1?.db'));
  folderWithMode(folder, mode);
  for (const name of ['old.db', 'new #1?.db']) {
    chmodSync(join(folder, name), fileMode);
    expect(await readAsOther(join(folder, name))).toEqual(READ);
  }
  expect(readdirSync(folder)).toEqual(['new #1?.db', 'old.db']);
  expect(readFileSync(join(folder, 'old.db'))).toEqual(OLD);
});

test.each([[['', '-wal', '-shm']], [['', '-wal']]])(
  'reads the latest commits of a read-only copy that has the files %j',
  async (endings) => {
    const [path, folder] = [join(temporaryFolder(), 'a.db'), temporaryFolder()];
    await using _ = await storeWater(path, 'tide');
    for (const ending of endings) {
      copyFileSync(path + ending, join(folder, `a.db${ending}`));
      chmodSync(join(folder, `a.db${ending}`), 0o444);
    }
    expect(await readAsOther(join(folderWithMode(folder, 0o555), 'a.db'))).toEqual(READ);
  },
);

test('sees what the owner writes while it is being read', async () => {
  const path = join(folderWithMode(temporaryFolder(), 0o755), 'a.db');
  await writeClosed(path);
  chmodSync(path, 0o444);
  const write = async () => {
    chmodSync(path, 0o644);
    await (await storeWater(path, 'flood')).close();
  };
  expect(await readAsOther(path, write)).toEqual({ ...READ, after: ['flood', 'tide'] });
});
