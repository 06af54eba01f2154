import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, onTestFinished, test } from 'vitest';
import { collect, corpusOfFiles, newCorpus } from '../../test/corpus.js';
import { addFiles, exportDocuments, search } from '../index.js';

const NOTHING = { added: 0, replaced: 0, unchanged: 0, gone: 0, skipped: 0, failed: 0 };
const NO_FORMAT = Uint8Array.from({ length: 600 }, (_, i) => (i * 7) % 23);

const names = async (corpus) =>
  (await collect(exportDocuments(corpus))).map(({ id }) => basename(id));

const manyNotes = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${1000 + i}.txt`, `note ${i}`]));

test('stores a page under its path, with its title and links', async () => {
  const { corpus, folder } = await corpusOfFiles({
    'côte nord/a.html': '<title>Tides</title><p>High <a href="b.html#top">water</a><img src=c.png>',
  });
  const [document] = await collect(exportDocuments(corpus));
  expect(document).toMatchObject({
    id: join(folder, 'côte nord/a.html'),
    title: 'Tides',
    mime: 'text/html',
    links: [`file://${folder}/c%C3%B4te%20nord/b.html`],
  });
  expect(document.text.trim()).toBe('High water');
});

test('reads again only what changed, and keeps labels', async () => {
  const folder = temporaryFolder({ 'a.txt': 'curlew', 'b.txt': 'dunlin' });
  const corpus = await newCorpus();
  await addFiles(corpus, [folder], { label: 'bird' });
  writeFileSync(join(folder, 'b.txt'), 'redshank');

  expect(await addFiles(corpus, [folder])).toEqual({ ...NOTHING, replaced: 1, unchanged: 1 });
  expect(await search(corpus, 'dunlin')).toEqual([]);
  expect(await search(corpus, 'redshank', { where: ['label:bird'] })).toHaveLength(1);
});

const goneNames = async ({ store }, folder, files) => {
  const documents = await collect(store.documents.getMany(files.map((name) => join(folder, name))));
  return documents.filter(({ condition }) => condition === 'gone').map(({ id }) => basename(id));
};

test('a file deleted from a folder is gone, and lives again when it is back', async () => {
  const files = ['a[1]*/in/b.txt', 'a[1]*/c.txt', 'a[1]*/.hidden.txt', 'a[1]x/d.txt'];
  const root = temporaryFolder(Object.fromEntries(files.map((name) => [name, name])));
  const folder = join(root, 'a[1]*');
  const corpus = await newCorpus();
  await addFiles(corpus, [root, join(folder, '.hidden.txt')]);
  renameSync(join(folder, 'in'), join(root, 'away'));
  rmSync(join(root, 'a[1]x/d.txt'));

  expect(await addFiles(corpus, [folder])).toEqual({ ...NOTHING, unchanged: 1, gone: 1 });
  expect(await goneNames(corpus, root, files)).toEqual(['b.txt']);
  expect(await addFiles(corpus, [folder])).toEqual({ ...NOTHING, unchanged: 1 });
  renameSync(join(root, 'away'), join(folder, 'in'));
  await addFiles(corpus, [folder]);
  expect(await goneNames(corpus, root, files)).toEqual([]);
});

test('the last file of a folder can be gone, but a folder that is missing marks none', async () => {
  const folder = join(temporaryFolder({ 'in/a.txt': 'curlew' }), 'in');
  const corpus = await newCorpus();
  await addFiles(corpus, [folder]);
  rmSync(folder, { recursive: true });
  expect(await addFiles(corpus, [folder])).toEqual({ ...NOTHING, failed: 1 });
  mkdirSync(folder);
  expect(await addFiles(corpus, [folder])).toEqual({ ...NOTHING, gone: 1 });
});

test.runIf(process.platform === 'linux')('files on a disk that is away are not gone', async () => {
  const disk = mkdtempSync('/dev/shm/weblode-');
  onTestFinished(() => rmSync(disk, { recursive: true }));
  writeFileSync(join(disk, 'b.txt'), 'dunlin');
  const folder = temporaryFolder({ 'a.txt': 'curlew' });
  symlinkSync(disk, join(folder, 'disk'));
  const corpus = await newCorpus();
  await addFiles(corpus, [folder]);
  // What unmounting leaves: an empty folder, on another device.
  rmSync(join(folder, 'disk'));
  mkdirSync(join(folder, 'disk'));
  expect(await addFiles(corpus, [folder])).toEqual({ ...NOTHING, unchanged: 1 });
});

test('a large table is stored whole and in its turn, or not at all', async () => {
  const table = Array.from({ length: 30_000 }, (_, row) => `${row},part${row},curlew`).join('\n');
  const folder = temporaryFolder({ 'a.txt': 'dunlin', 'b.csv': table, 'c.txt': 'redshank' });
  const corpus = await newCorpus();
  const cut = await addFiles(corpus, [join(folder, 'b.csv')], { limits: { maxBytes: 1_200_000 } });
  expect([cut, await names(corpus)]).toEqual([{ ...NOTHING, failed: 1 }, []]);

  expect(await addFiles(corpus, [folder])).toEqual({ ...NOTHING, added: 3 });
  const texts = (await collect(exportDocuments(corpus))).map(({ text }) => text);
  expect(texts).toEqual(['dunlin', table.replaceAll(',', '\t'), 'redshank']);
});

test('a missing file fails alone', async () => {
  const folder = temporaryFolder({ 'a.txt': 'curlew' });
  const problems = [];
  const paths = [join(folder, 'gone.txt'), join(folder, 'a.txt')];
  const summary = await addFiles(await newCorpus(), paths, {
    onProblem: (problem) => problems.push(problem),
  });
  expect(summary).toEqual({ ...NOTHING, added: 1, failed: 1 });
  expect(problems).toEqual([
    { path: paths[0], outcome: 'failed', message: 'There is no such file or folder.' },
  ]);
});

test('a file in no known format is skipped in a folder, and fails when named', async () => {
  const folder = temporaryFolder({ blob: NO_FORMAT });
  const corpus = await newCorpus();
  expect(await addFiles(corpus, [folder])).toEqual({ ...NOTHING, skipped: 1 });
  expect(await addFiles(corpus, [join(folder, 'blob')])).toEqual({ ...NOTHING, failed: 1 });
});

test('passes over hidden names, loops of links and its own database', async () => {
  const folder = temporaryFolder({ 'in/a.txt': 'curlew', '.git/config': 'hidden' });
  symlinkSync(folder, join(folder, 'in/loop'));
  const corpus = await newCorpus(join(folder, 'weblode.db'));
  expect(await addFiles(corpus, [folder])).toEqual({ ...NOTHING, added: 1 });
});

test('keeps the order of names when children share the reading', async () => {
  const files = manyNotes(400);
  const { corpus } = await corpusOfFiles(files);
  expect(await names(corpus)).toEqual(Object.keys(files));
});

test.each([40, 400])('a run over %i files that is stopped carries on', async (count) => {
  const folder = temporaryFolder(manyNotes(count));
  const corpus = await newCorpus();
  const stop = new AbortController();
  const stopped = addFiles(corpus, [folder], {
    signal: stop.signal,
    onProgress: ({ done }) => done === 10 && stop.abort(new Error('enough')),
  });
  await expect(stopped).rejects.toThrow('enough');
  expect(await addFiles(corpus, [folder])).toEqual({
    ...NOTHING,
    added: count - 10,
    unchanged: 10,
  });
});

test('passes over what Office and file managers leave in a folder', async () => {
  const clutter = ['~$report.docx', 'Thumbs.db', 'Desktop.ini', '__MACOSX/a.txt'];
  const folder = temporaryFolder(
    Object.fromEntries([...clutter, '~draft.txt'].map((name) => [name, 'curlew'])),
  );
  expect(await addFiles(await newCorpus(), [folder])).toEqual({ ...NOTHING, added: 1 });
});

test.runIf(process.platform === 'linux')('says why a listed name cannot be opened', async () => {
  const folder = temporaryFolder();
  writeFileSync(Buffer.from(join(folder, 'café.txt'), 'latin1'), 'curlew');
  symlinkSync('nowhere', join(folder, 'link'));
  const messages = [];
  await addFiles(await newCorpus(), [folder], { onProblem: (it) => messages.push(it.message) });
  expect(messages).toEqual([expect.stringMatching(/not UTF-8/), expect.stringMatching(/link to/)]);
});
