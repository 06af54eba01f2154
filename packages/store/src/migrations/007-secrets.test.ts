import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, test } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { readCrawlNote, readJobs, writeCrawlNote, writeJob } from '../crawls/crawls.js';
import { openStore } from '../index.js';
import { withholdSecrets } from './007-secrets.js';

const withheld = ['the password for example.org', 'the cookie header'];

onEachEngine('stored secrets', ({ newStore }) => {
  test('are taken out of jobs and plans, and named', async () => {
    const store = await newStore();
    const seeds = ['https://me:hunter2@example.org/', 'example.com/@name'];
    const options = { headers: { Cookie: 'sid=hunter3', 'Accept-Language': 'ja' } };
    const summary = { seeds: seeds.map((url) => ({ url })) };
    await writeJob(store, { id: 'a', startedAt: 1, seeds, options, summary });
    await writeCrawlNote(store, 'a plan', JSON.stringify({ seeds, settings: options }));
    const { db } = store;
    expect(await withholdSecrets(db)).toBe('erase');
    await db.engine.eraseDeleted(db);

    const stored = [...(await readJobs(store)), JSON.parse(await readCrawlNote(store, 'a plan'))];
    const safe = { seeds: ['https://example.org/', seeds[1]], withheld };
    const kept = { headers: { 'Accept-Language': 'ja' } };
    expect(stored).toMatchObject([
      { ...safe, options: kept },
      { ...safe, settings: kept },
    ]);
    expect(JSON.stringify(stored)).not.toContain('hunter');
  });
});

test("leave no trace in a released database's files", async () => {
  const old = gunzipSync(readFileSync(new URL('../../test/secrets-6.db.gz', import.meta.url)));
  const folder = temporaryFolder({ 'old.db': old });
  await using store = await openStore(join(folder, 'old.db'));
  expect(await readJobs(store)).toMatchObject([{ withheld }]);
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  expect([old, Buffer.concat(files)].map((bytes) => bytes.includes('hunter'))).toEqual([
    true,
    false,
  ]);
});
