import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, test } from 'vitest';
import { weblode } from './weblode.js';

async function folderWith(files) {
  const folder = temporaryFolder(files);
  expect((await weblode(folder, ['add', '.'])).code).toBe(0);
  return folder;
}

test('add, label, search, remove and export work on one database', async () => {
  const folder = await folderWith({
    'birds/curlew.html': '<title>Curlew</title><p>It probes deep mud.',
    'walks/creek.html': '<title>Creek</title><p>Expect mud after rain.',
  });
  const run = (...args) => weblode(folder, [...args, '--json']);

  expect((await run('label', 'bird', '--where', 'url:*/birds/*')).rows).toEqual([{ labelled: 1 }]);
  expect((await run('search', 'mud', '--where', 'label:bird')).rows).toMatchObject([
    { id: join(folder, 'birds/curlew.html'), title: 'Curlew', snippet: 'It probes deep mud.' },
  ]);
  expect((await run('relabel', 'bird', '--to', 'wader')).rows).toEqual([{ changed: 1 }]);
  expect((await run('relabel', 'wader', '--delete')).rows).toEqual([{ changed: 1 }]);
  expect((await run('remove', '--where', 'word:rain')).rows).toEqual([{ removed: 1 }]);

  const { rows } = await run('export');
  expect(rows.map((row) => Object.keys(row).join())).toEqual([
    'id,title,mime,language,label,category,text,metadata,links,state,storedAt,hash,charset,warnings,author,published',
  ]);
});

test('export prints and saves what extract does', async () => {
  const page =
    '<nav>Menu</nav><main><h1>Tides</h1><ol start=3><li>High water is at nine.</ol></main>';
  const folder = await folderWith({ 'a.html': page, 'b.txt': 'curlew' });
  const form = ['--to', 'markdown', '--main'];
  const { stdout } = await weblode(folder, ['extract', 'a.html', ...form]);
  expect(stdout).toContain('3. High water');
  const selection = ['--not', 'word:curlew'];
  expect((await weblode(folder, ['export', ...form, ...selection])).stdout).toBe(stdout);
  await weblode(folder, ['export', ...form, '--out', 'out']);
  expect(readFileSync(join(folder, 'out', 'a.html.md'), 'utf8')).toBe(stdout);
});

test('add, import and survey read as extract does', async () => {
  const parse = `async (_, output, { password, ocr }) => output.element('p', password + ' ' + ocr)`;
  const folder = temporaryFolder({
    'plugin.mjs': `export const parsers = [{ name: 'echo', types: ['text/plain'], parse: ${parse} }];`,
    ...Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`notes/${i}.txt`, 'note'])),
    'long.csv': 'id,text\n1,a long text',
  });
  const flags = ['--plugin', 'plugin.mjs', '--password', 'sesame', '--ocr'];
  expect((await weblode(folder, ['survey', 'notes', ...flags])).code).toBe(0);
  const { rows } = await weblode(folder, ['export', '--json']);
  expect(rows.map(({ text }) => text)).toEqual(Array(300).fill('sesame true'));
  for (const command of ['add', 'import']) {
    const { code, stderr } = await weblode(folder, [command, 'long.csv', '--limit', 'maxBytes=5']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('--limit maxBytes=N')]);
  }
});

test('one missing file fails the command, and the others are stored', async () => {
  const folder = temporaryFolder({ 'a.txt': 'curlew' });
  const { code, stderr } = await weblode(folder, ['add', 'gone.txt', 'a.txt']);
  expect(code).toBe(1);
  expect(stderr).toContain('gone.txt: There is no such file');
  expect((await weblode(folder, ['export', '--json'])).rows).toHaveLength(1);
});

test.each([
  [1, 'label:none', 'No document matches label:none'],
  [2, 'colour:red', 'is not a selector'],
])('exit %i for the selector %s', async (exitCode, selector, cause) => {
  const folder = await folderWith({ 'a.txt': 'curlew' });
  const { code, stderr } = await weblode(folder, ['remove', '--where', selector]);
  expect(code).toBe(exitCode);
  expect(stderr).toContain(cause);
});

test('a page can neither drive the terminal nor run in a spreadsheet', async () => {
  const folder = await folderWith({ 'a.html': '<title>=SUM(A1) &#27;[2J</title><p>mud &#27;[2J' });
  expect((await weblode(folder, ['search', 'mud'])).stdout).not.toContain('\x1b');
  expect((await weblode(folder, ['export'])).stdout).not.toContain('\x1b');
  expect((await weblode(folder, ['export', '--csv'])).stdout).toContain(",'=SUM(A1)");
});

test('an exclusion needs no quotes, and a mistyped flag is still an error', async () => {
  const folder = temporaryFolder({ 'a.txt': 'leek soup', 'b.txt': 'hot soup' });
  await weblode(folder, ['add', '.']);
  const { rows } = await weblode(folder, ['search', 'soup', '-hot', '--json']);
  expect(rows).toMatchObject([{ snippet: 'leek soup' }]);
  const { code, stderr } = await weblode(folder, ['search', 'soup', '--limt', '3']);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('--limt') });
});
