import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, onTestFinished, test } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { idsOf, page } from '../../test/pages.js';
import { writeCrawlNote, writeJob } from '../crawls/crawls.js';
import { openFrontier } from '../frontier/index.js';
import { openStore } from '../index.js';
import { writeScraped, writeScraper } from '../scrapers/scrapers.js';
import { readSketches } from '../sketches/sketches.js';
import { putSoundFile } from '../sounds/sounds.js';
import { identifier, raw } from '../sql.js';
import { writeTopics } from '../topics/topics.js';
import { COPIED_TABLES, copyStore } from './copy.js';

const PAGES = 230;
const LONG_URL = `http://a.test/${'x'.repeat(5000)}`;

async function newFile() {
  const store = await openStore(join(temporaryFolder(), 'other.db'), { create: true });
  onTestFinished(() => store.close());
  return store;
}

function discovery(path) {
  const url = `http://a.test/${path}`;
  return { url, key: url, host: 'a.test', depth: 0, priority: 0.1, referrer: null, trail: {} };
}

/** Something in every table, more than a page of rows in some, and a gap among the keys. */
async function fill(store) {
  const pages = Array.from({ length: PAGES }, (_, n) => page(`page${n}`, `<p>leaf${n} 🎵 東京`));
  await store.documents.put([
    ...pages,
    page(LONG_URL, `<a href=${LONG_URL}.mp3>${'long '.repeat(20_000)}tail`, {
      title: 'Walrus',
      label: 'x',
    }),
  ]);
  await store.documents.remove({ where: ['url:page7'] });
  const sketch = (text) => ({ fingerprint: text, minima: Uint32Array.of(0, 2 ** 32 - 1) });
  await idsOf(readSketches(store, { recipe: 'test', sketch }, {}));
  await writeTopics(store, {}, [{ id: 'page1', hash: 'old', topic: 1, typicality: 1 / 3 }]);
  const facts = { detail: null, format: 'wav', size: 2 ** 40, duration: 1 / 3, sampleRate: 8000 };
  await putSoundFile(store, {
    url: LONG_URL,
    state: 'ok',
    ...facts,
    channels: 1,
    tags: {},
    features: null,
  });
  const frontier = await openFrontier(store);
  await frontier.add(pages.map(({ id }) => discovery(id)));
  await frontier.lease({ limit: 1, duration: 60_000 });
  await store.db.query`insert into site_templates values ('site', '[]')`;
  await writeCrawlNote(store, 'note', 'text');
  await writeScraper(store, 'pots', { rules: '🎵' }, true);
  await writeScraped(store, 'pots', [{ id: LONG_URL, hash: 'h', found: [{ a: '\0' }] }]);
  await writeJob(store, { id: 'job', startedAt: 1 });
  return store;
}

async function dump(store) {
  const plain = (_, value) => (value instanceof Uint8Array ? [...value] : (value?.data ?? value));
  const tables = {};
  for (const table of COPIED_TABLES) {
    const rows = await store.db.query`select * from ${raw(table)}`;
    tables[table] = rows.map((row) => JSON.stringify(row, plain)).sort();
  }
  return tables;
}

onEachEngine('copying', ({ newStore }) => {
  test('knows every table', async () => {
    const { location, db } = await newStore();
    const listing = location.startsWith('postgres:')
      ? db.query`select tablename as name from pg_tables where schemaname = 'weblode'`
      : db.query`select name from pragma_table_list where type in ('table', 'virtual') and name not like 'sqlite%'`;
    const names = (await listing).map(({ name }) => name);
    // The target has its own settings, no worker is crawling into it, and its indexes are built anew.
    const indexes = ['index', 'texts', 'vectors', 'entries', 'segments', 'blocks'];
    const known = [
      ...COPIED_TABLES,
      'weblode_settings',
      'crawl_runs',
      ...indexes.map((name) => `search_${name}`),
    ];
    expect(names).toEqual(expect.arrayContaining([...COPIED_TABLES]));
    expect(
      names.filter((name) => !known.includes(name)),
      'not in COPIED_TABLES',
    ).toEqual([]);
  });

  test('there and back keeps every row, and each copy can be searched and added to', async () => {
    const [first, second, third] = [await fill(await newFile()), await newStore(), await newFile()];
    const original = await dump(first);
    expect(COPIED_TABLES.filter((table) => original[table].length === 0)).toEqual([]);
    expect(await copyStore(first, second)).toEqual({ documents: PAGES, urls: PAGES });
    await copyStore(second, third);

    for (const copy of [second, third]) {
      expect(await dump(copy)).toEqual(original);
      expect(await idsOf(copy.documents.search('walrus tail', { all: true }))).toEqual([LONG_URL]);
      expect(await idsOf(copy.documents.search('leaf229 東京', { all: true }))).toEqual([
        'page229',
      ]);
      expect(await copy.documents.put([page('new', 'new')])).toEqual(['added']);
      const frontier = await openFrontier(copy);
      await frontier.add([discovery('new')]);
      expect(await frontier.pending()).toBe(PAGES + 1);
    }
  });

  test('takes the source as it was, while another process writes to it', async () => {
    const [source, target] = [await fill(await newStore()), await newFile()];
    const original = await dump(source);
    await using writer = await openStore(source.location);
    const writes = [];
    const onProgress = () => writes.push(writer.documents.put([page(`late${writes.length}`, 'x')]));
    await copyStore(source, target, { onProgress });
    await Promise.all(writes);
    expect(await dump(target)).toEqual(original);
    expect(await source.documents.count()).toBe(PAGES + writes.length);
  });

  test('never takes the name of a column for SQL', async () => {
    const [source, target] = [await newFile(), await newStore()];
    await writeCrawlNote(source, 'note', 'text');
    const name = `text) select 'planted', cast($1 as text) || cast($2 as text) --`;
    await source.db.query`alter table crawl_notes rename text to ${identifier(name)}`;
    await expect(copyStore(source, target)).rejects.toThrow(/column/);
  });

  test('leaves the target empty after an abort, so that it can be tried again', async () => {
    const [source, target] = [await fill(await newFile()), await newStore()];
    const stop = new AbortController();
    const onProgress = (done, total) => done > total / 2 && stop.abort(new Error('Enough'));
    await expect(copyStore(source, target, { signal: stop.signal, onProgress })).rejects.toThrow(
      'Enough',
    );
    expect(Object.values(await dump(target)).flat()).toEqual([]);
    expect(await copyStore(source, target)).toMatchObject({ documents: PAGES });
  });

  test.each([
    ['documents', (store) => store.documents.put([page('mine', 'mine')])],
    ['the records of earlier work', (store) => writeCrawlNote(store, 'note', 'mine')],
  ])('refuses a target that holds %s', async (held, write) => {
    const [source, target] = [await newFile(), await newStore()];
    await source.documents.put([page('theirs', 'theirs')]);
    await write(target);
    const before = await dump(target);
    await expect(copyStore(source, target)).rejects.toMatchObject({
      code: 'target-not-empty',
      message: expect.stringContaining(held),
    });
    expect(await dump(target)).toEqual(before);
  });
});
