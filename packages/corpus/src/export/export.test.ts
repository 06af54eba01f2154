import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createJoiner } from '@weblode/extract-core';
import { extractParts } from '@weblode/extractors';
import { parseHtml } from '@weblode/html-tree';
import { packDocument } from '@weblode/store';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, test } from 'vitest';
import { collect, corpusOfFiles, newCorpus } from '../../test/corpus.js';
import { status } from '../crawl/status.js';
import { importFiles } from '../import/index.js';
import { exportDocuments, exportToFolder, getDocument, search } from '../index.js';

const PROSE =
  'The harbour reopened on Monday, after a winter of dredging, and its bell rang all day. ';
const PAGE = `<title>Harbour</title><script type="application/ld+json">{"@type":"Place"}</script>
  <nav><a href="/">Home</a></nav><p style="display:none">Unseen</p>
  <article><h1>News</h1><p>${PROSE.repeat(5)}</p><ol start="3"><li>Tides</ol>
  <table><tr><th colspan="2">High water<tr><td>09:12<td>21:40</table></article>`;
const FILES = {
  'page.html': PAGE,
  'tables/tides.csv': `day,height\n${'Monday,4.2\n'.repeat(8000)}`,
  'mail.eml': [
    'From: a@example.org\r\nSubject: News\r\nMIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=x\r\n',
    `--x\r\nContent-Type: text/html\r\n\r\n${PAGE}`,
    '--x\r\nContent-Type: text/plain\r\nContent-Disposition: attachment; filename=a.txt\r\n\r\nLugworms',
    '--x\r\nContent-Type: application/pdf\r\nContent-Disposition: attachment; filename=b.pdf\r\n\r\n%PDF-1.4 cut',
    '--x--',
  ].join('\r\n'),
};

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();

async function corpusOf(documents) {
  const corpus = await newCorpus();
  const about = { mime: 'text/html', language: 'en', metadata: {}, tree: parseHtml('<p>mud') };
  await corpus.store.documents.put(documents.map((one) => packDocument({ ...about, ...one })));
  return corpus;
}

test('writes what extract gives for each file, in every form', async () => {
  const { corpus, folder } = await corpusOfFiles(FILES);
  for (const [to, extension] of Object.entries({ text: 'txt', markdown: 'md', xhtml: 'xhtml' })) {
    for (const main of [false, true]) {
      const out = temporaryFolder();
      expect(await exportToFolder(corpus, out, { to, main })).toBe(3);
      for (const name of Object.keys(FILES)) {
        const parts = await collect(extractParts(join(folder, name), { to, main }));
        expect(readFileSync(join(out, `${name}.${extension}`), 'utf8')).toBe(
          `${parts.map(createJoiner(to)).join('')}\n`,
        );
      }
    }
  }

  const mail = await getDocument(corpus, join(folder, 'mail.eml'), { to: 'markdown', main: true });
  expect(mail.text).toContain('3. Tides');
  expect(mail.text).not.toContain('Home');
  expect(mail.embedded).toMatchObject([{ source: 'a.txt', text: 'Lugworms' }, { source: 'b.pdf' }]);
  expect(mail.warnings).toMatchObject([{ message: expect.stringContaining('b.pdf') }]);
  expect((await status(corpus)).warned).toEqual({
    count: 1,
    examples: [{ id: mail.id, warnings: mail.warnings }],
  });
  const { tree } = await corpus.store.documents.get(join(folder, 'page.html'), ['tree']);
  expect(tree).toEqual(parseHtml(PAGE));
});

test('gives every id a file of its own inside the folder', async () => {
  const site = 'http://a.test:8000';
  const ids = [
    ...['/', '/index', '/caf%C3%A9', '/a', '/A', '/a.txt/b', '/?q=1', '/?q=2'].map(
      (end) => site + end,
    ),
    ...[`${site}/${'長'.repeat(200)}`, `${site}/..%2F..%2Fup`, '../../up', '..', 'nul', 'a\tb'],
  ];
  const corpus = await corpusOf(ids.map((id) => ({ id })));
  const parent = temporaryFolder();
  await exportToFolder(corpus, join(parent, 'x', 'out'));
  const names = filesIn(parent).map((name) => relative(join('x', 'out'), name));
  expect(names.filter((name) => !name.startsWith('..'))).toHaveLength(ids.length);
  expect(names).toEqual(expect.arrayContaining(['a.test_8000/index.txt', 'a.test_8000/café.txt']));
});

test('leaves gone documents out unless asked, and tells what happened since a time', async () => {
  const corpus = await corpusOf([{ id: 'kept' }, { id: 'lost' }]);
  const idsOf = async (options) =>
    (await collect(exportDocuments(corpus, options))).map(({ id }) => id);
  const [, { storedAt }] = await collect(exportDocuments(corpus));
  const later = Date.parse(storedAt) + 1;
  const since = `since:${new Date(later).toISOString()}`;
  expect(await idsOf({ where: [since, 'state:any'] })).toEqual([]);
  await expect.poll(Date.now).toBeGreaterThan(later);
  await corpus.store.documents.annotate([{ id: 'lost', condition: 'gone' }]);

  expect(await idsOf()).toEqual(['kept']);
  expect(await idsOf({ where: [since, 'state:any'] })).toEqual(['lost']);
  expect(await idsOf({ where: ['state:any'], not: ['url:kept'] })).toEqual(['lost']);
  expect(await search(corpus, 'mud')).toMatchObject([{ id: 'kept' }]);
  expect((await status(corpus)).documents).toBe(1);
  await expect(idsOf({ where: ['url:lost'] })).rejects.toThrow('state:any');
});

test('imports its own rows as they were', async () => {
  const warnings = [{ code: 'malformed', message: 'Page 2 is damaged.' }];
  const corpus = await corpusOf([
    { id: 'a', label: 'x', charset: 'shift_jis', warnings, links: ['http://a.test/'] },
    { id: 'b', condition: 'gone' },
  ]);
  const rowsOf = (from) => collect(exportDocuments(from, { where: ['state:any'] }));
  const rows = await rowsOf(corpus);
  const folder = temporaryFolder({
    'rows.jsonl': rows.map((row) => JSON.stringify(row)).join('\n'),
  });
  const copy = await newCorpus();
  await importFiles(copy, [join(folder, 'rows.jsonl')]);
  const lasting = ({ storedAt, hash, ...row }) => row;
  expect((await rowsOf(copy)).map(lasting)).toEqual(rows.map(lasting));
});
