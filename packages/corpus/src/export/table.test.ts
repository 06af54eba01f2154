import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, test } from 'vitest';
import { collect, newCorpus } from '../../test/corpus.js';
import { addFiles } from '../files/add.js';
import { importFiles } from '../import/index.js';
import { exportDocuments, exportToTable, openCorpus } from '../index.js';

const FILES = {
  'one.html': '<meta name="keywords" content="tide"><h1>Ebb</h1><p>Low water <a href="b">here</a>.',
  'two.html': '<meta name="keywords" content="a"><meta name="keywords" content="b"><p>High water.',
};

test('typed JSON Lines keep each column to one type, and import reads them back', async () => {
  const [corpus, copy] = [await newCorpus(), await newCorpus()];
  const path = join(temporaryFolder(), 'out.jsonl');
  await addFiles(corpus, [temporaryFolder(FILES)]);
  expect(await exportToTable(corpus, path, { format: 'jsonl' })).toBe(2);
  const rows = readFileSync(path, 'utf8').trim().split('\n').map(JSON.parse);
  expect(rows.map(({ metadata }) => JSON.parse(metadata).keywords)).toEqual(['tide', ['a', 'b']]);

  await importFiles(copy, [path]);
  const contentOf = async (from) =>
    (await collect(exportDocuments(from))).map(({ hash, storedAt, ...row }) => row);
  expect(await contentOf(copy)).toEqual(await contentOf(corpus));
});

test('writes passages as Parquet, but never over the corpus', async () => {
  const folder = temporaryFolder();
  await using corpus = await openCorpus(join(folder, 'tides.db'), { create: true });
  await addFiles(corpus, [temporaryFolder(FILES)]);
  const path = join(folder, 'out.parquet');
  expect(await exportToTable(corpus, path, { passages: true })).toBe(2);
  expect(readFileSync(path, 'latin1')).toMatch(/^PAR1.*headings.*PAR1$/s);
  await expect(exportToTable(corpus, corpus.location)).rejects.toThrow('the corpus itself');
});
