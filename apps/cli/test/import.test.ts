import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { serveFolder } from '@weblode/test-support/server';
import { expect, onTestFinished, test } from 'vitest';
import { weblode } from './weblode.js';

const exported = async (folder, ...args) =>
  (await weblode(folder, ['export', '--json', ...args])).rows;

test('stores the good rows of each input, names the bad ones, and exits 1', async () => {
  const folder = temporaryFolder({ 'a.csv': 'id,text\n1,one\n2,two,three\n' });
  const input = '{"id":"3","text":"piped"}';
  const result = await weblode(folder, ['import', 'a.csv', 'b.csv', '-', '--json'], { input });
  expect(result.rows).toEqual([{ added: 2, replaced: 0, unchanged: 0, skipped: 0, failed: 2 }]);
  expect(result.stderr).toMatch(/a.csv, line 3: 3 cells.*\n.*b.csv: there is no such file/);
  expect(result.code).toBe(1);
});

test('a mistyped name makes no database', async () => {
  const folder = temporaryFolder();
  expect((await weblode(folder, ['import', 'nothing.csv'])).code).toBe(1);
  expect(existsSync(join(folder, 'weblode.db'))).toBe(false);
});

test.each(['--json', '--csv'])('reads back what export %s writes', async (format) => {
  const record = { id: '@a', text: '=1+1, "or"\nso', label: 'sums', title: 'Sums', year: 1999 };
  const folder = temporaryFolder({ 'a.jsonl': JSON.stringify(record) });
  await weblode(folder, ['import', 'a.jsonl']);
  const { stdout: input } = await weblode(folder, ['export', format]);
  await weblode(folder, ['import', '-', '--db', 'copy.db'], { input });
  const { year, ...same } = record;
  const [copy] = await exported(folder, '--db', 'copy.db');
  expect({ ...copy, text: copy.text.trim() }).toMatchObject({
    ...same,
    metadata: { year: `${year}` },
  });
});

test.each(['--json', '--csv'])('export %s gives the same again after import', async (format) => {
  const folder = temporaryFolder({
    'in/a.html': '<title>Tides</title><h1>High water</h1><p>See <a href="https://h.test/">this</a>',
    'in/b.csv': 'bird,count\ncurlew,3',
    'in/c.txt': '  Indented\n\n\n今日は晴れています。',
    'in/d.txt': '',
  });
  await weblode(folder, ['add', 'in', '--label', 'notes']);
  const { stdout: input } = await weblode(folder, ['export', format]);
  await weblode(folder, ['import', '-', '--db', 'copy.db'], { input });
  // The copy was stored later, and from the text alone.
  const again = { storedAt: expect.any(String), hash: expect.any(String) };
  expect(await exported(folder, '--db', 'copy.db')).toEqual(
    (await exported(folder)).map((row) => ({ ...row, ...again })),
  );
});

test('reads back the WARC file of a crawl', async () => {
  const folder = temporaryFolder({
    'index.html': '<title>A</title><a href=b.txt>b</a>',
    'b.txt': 'Bee',
  });
  const { origin, close } = await serveFolder(folder);
  onTestFinished(close);
  await weblode(folder, ['crawl', origin, '--warc', 'site.warc.gz']);
  await weblode(folder, ['import', 'site.warc.gz', '--db', 'copy.db']);
  const essence = (rows) => rows.map(({ id, title, text, links }) => ({ id, title, text, links }));
  const copies = essence(await exported(folder, '--db', 'copy.db'));
  expect(copies).toHaveLength(2);
  expect(copies).toEqual(essence(await exported(folder)));
});
