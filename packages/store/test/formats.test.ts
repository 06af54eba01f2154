import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { visibleText } from '@weblode/html-tree';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, test } from 'vitest';
import { openStore } from '../src/index.js';
import { idsOf, page } from './pages.js';

// Each is a database of one imported record, as the format in its name wrote it. Never remake one.
const SAMPLES = new URL('formats/', import.meta.url);

test.each(readdirSync(SAMPLES))('reads, searches and adds to the database %s', async (name) => {
  const folder = temporaryFolder({ 'old.db': gunzipSync(readFileSync(new URL(name, SAMPLES))) });
  await using store = await openStore(join(folder, 'old.db'));
  const document = await store.documents.get('tide', ['tree']);
  expect(document).toMatchObject({ title: 'Tides', label: 'coast' });
  expect(visibleText(document.tree)).toContain('High water');
  await store.documents.put([page('new', '<p>満潮')]);
  expect((await idsOf(store.documents.search('満潮'))).sort()).toEqual(['new', 'tide']);
});
