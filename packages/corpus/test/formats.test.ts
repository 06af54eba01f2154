import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packDocument } from '@weblode/store';
import { temporaryFolder } from '@weblode/test-support/folders';
import { needsPostgres } from '@weblode/test-support/postgres';
import { usePostgres } from '@weblode/test-support/postgres-suite';
import { describe, expect, test } from 'vitest';
import { status } from '../src/crawl/index.js';
import { findDuplicates } from '../src/duplicates/index.js';
import { exportDocuments, openCorpus, search } from '../src/index.js';
import { filter } from '../src/mining/index.js';
import { scrape } from '../src/scrape/index.js';
import { listSounds, similarSounds } from '../src/sounds/index.js';
import { storedTopics } from '../src/topics/index.js';
import { collect } from './corpus.js';

const SAMPLES = join(import.meta.dirname, 'formats');
const SITE = 'http://127.0.0.1:8000';

const samples = (ending) => readdirSync(SAMPLES).filter((name) => name.endsWith(ending));
const unpacked = (name) => gunzipSync(readFileSync(join(SAMPLES, name)));

test.each(samples('.db.gz'))('opens %s whole', async (name) => {
  await expectWhole(join(temporaryFolder({ 'old.db': unpacked(name) }), 'old.db'), name);
});

describe.skipIf(!needsPostgres())('on PostgreSQL', () => {
  const postgres = usePostgres();
  test.each(samples('.sql.gz'))('opens %s whole', async (name) => {
    const url = await postgres.createDatabase();
    await postgres.restore(url, unpacked(name));
    await expectWhole(url, name);
  });
});

/** Opens the database in a process that is killed at its tenth call of a function of zlib. */
async function killWhileOpening(location, name) {
  const script = `
    const zlib = require('node:zlib');
    const original = zlib.${name};
    let calls = 0;
    zlib.${name} = (...all) => (++calls === 10 ? process.kill(process.pid, 9) : original(...all));
    import('@weblode/store').then(({ openStore }) => openStore(process.argv[1]));`;
  const child = spawn(process.execPath, ['-e', script, location], { cwd: import.meta.dirname });
  expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
}

async function expectWhole(location, name) {
  const isAbridged = name.startsWith('corpus-v6.');
  if (isAbridged) {
    // First while the bodies are moved, then while they are derived again.
    await killWhileOpening(location, 'deflateRawSync');
    await killWhileOpening(location, 'inflateRawSync');
  }
  await using corpus = await openCorpus(location);

  const documents = await collect(exportDocuments(corpus));
  expect(documents).toHaveLength(33);
  expect(documents.filter(({ label }) => label === 'bird')).toHaveLength(10);
  expect(documents.filter(({ category }) => category !== null)).toHaveLength(15);
  expect(documents.find(({ title }) => title === 'Curlew')).toMatchObject({
    id: `${SITE}/birds/curlew.html`,
    language: 'en',
    text: expect.stringContaining('lugworms'),
    metadata: { 'dc:title': 'Curlew' },
    links: [`${SITE}/index.html`, `${SITE}/sounds/CurlewTrill.wav`],
  });

  expect(await search(corpus, '渡り鳥')).toMatchObject([{ id: `${SITE}/ja.html` }]);
  expect(await collect(filter(corpus, 'main h2 # habitat'))).toHaveLength(10);
  expect(await findDuplicates(corpus)).toMatchObject([{ keep: `${SITE}/safety.html` }]);
  expect((await status(corpus)).queued).toBe(2);

  const sounds = await collect(listSounds(corpus));
  expect(sounds.map(({ duration }) => duration)).toEqual([1, 1, 1, 1]);
  expect(await similarSounds(corpus, sounds[0].url)).toHaveLength(3);

  if (isAbridged) {
    await expectToGainAttributes(corpus, documents.find(({ category }) => category !== null).id);
    return;
  }
  expect((await storedTopics(corpus)).topics).toHaveLength(3);
  const rows = await collect(await scrape(corpus, { name: 'birds' }));
  expect(rows.map(({ fields }) => fields.name)).toContain('Reed warbler');
}

async function expectToGainAttributes({ store: { documents: stored } }, id) {
  const old = await stored.get(id, ['tree', 'metadata']);
  const tree = { nodes: old.tree.nodes.with(0, { ...old.tree.nodes[0], attributes: { a: 'b' } }) };
  expect(old.abridged).toBe(true);
  const { mime, language, metadata, category, storedAt } = old;
  expect(await stored.put([packDocument({ id, mime, language, metadata, tree })])).toEqual([
    'unchanged',
  ]);
  expect(await stored.get(id, ['tree'])).toMatchObject({
    abridged: false,
    tree,
    category,
    storedAt,
  });
}
