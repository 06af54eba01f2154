import { join } from 'node:path';
import { expect, test } from 'vitest';
import { collect, corpusOfFiles, newCorpus } from '../test/corpus.js';
import { exportDocuments, labelDocuments, removeDocuments, renameLabel, search } from './index.js';

const FILES = { 'birds/a.txt': 'curlew mud', 'birds/b.txt': 'dunlin mud', 'c.txt': 'thrift' };

test('labels, unlabels and removes what is selected', async () => {
  const { corpus } = await corpusOfFiles(FILES);
  expect(await labelDocuments(corpus, 'bird', { where: ['url:*/birds/*'] })).toBe(2);
  expect(await labelDocuments(corpus, null, { where: ['word:dunlin'] })).toBe(1);
  expect(await removeDocuments(corpus, { where: ['label:bird'] })).toBe(1);
  const left = await collect(exportDocuments(corpus));
  expect(left.map(({ text, label }) => [text.trim(), label])).toEqual([
    ['dunlin mud', null],
    ['thrift', null],
  ]);
});

test('changes nothing without a selector', async () => {
  const { corpus } = await corpusOfFiles(FILES);
  await expect(removeDocuments(corpus, { where: [] })).rejects.toMatchObject({
    code: 'invalid-option',
  });
  expect(await corpus.store.documents.count()).toBe(3);
});

test.each([
  [['word:mud', 'label:none'], 'No document matches label:none.'],
  [['word:mud', 'word:thrift'], 'No document matches all of word:mud, word:thrift at once.'],
])('names the selector to blame in %j', async (where, message) => {
  const { corpus } = await corpusOfFiles(FILES);
  await expect(search(corpus, 'mud', { where })).rejects.toThrow(message);
});

test('an empty corpus exports nothing, and says so when a selector is given', async () => {
  const corpus = await newCorpus();
  expect(await collect(exportDocuments(corpus))).toEqual([]);
  await expect(collect(exportDocuments(corpus, { where: ['url:*'] }))).rejects.toThrow(
    'holds no documents',
  );
});

test('renames a label with its category, on gone documents too, and deletes both', async () => {
  const { corpus, folder } = await corpusOfFiles(FILES);
  const { documents } = corpus.store;
  await documents.annotate([
    { id: join(folder, 'birds/a.txt'), label: 'brid', condition: 'gone' },
    { id: join(folder, 'birds/b.txt'), category: 'brid', confidence: 0.9 },
    { id: join(folder, 'c.txt'), label: 'plant' },
  ]);
  const marks = async () =>
    (await collect(documents.read({ where: ['state:any'] }))).map((it) => [
      it.label,
      it.category,
      it.confidence,
    ]);
  const version = await documents.version();
  expect(await renameLabel(corpus, 'brid', 'bird')).toBe(2);
  expect(await marks()).toEqual([
    ['bird', null, null],
    [null, 'bird', 0.9],
    ['plant', null, null],
  ]);
  expect(await documents.version()).not.toBe(version);
  expect(await renameLabel(corpus, 'bird', null)).toBe(2);
  expect(await marks()).toEqual([
    [null, null, null],
    [null, null, null],
    ['plant', null, null],
  ]);
  await expect(renameLabel(corpus, 'bird', 'x')).rejects.toMatchObject({ code: 'not-found' });
});
