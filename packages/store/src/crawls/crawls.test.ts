import { expect, test } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { beginRun, endRun, readJob, readJobs, readRuns, writeJob } from './crawls.js';

onEachEngine('jobs', ({ newStore }) => {
  test('are replaced by id, and listed latest first', async () => {
    const store = await newStore();
    const late = { id: 'a', startedAt: 1_800_000_000_000, note: 'nul \0 and 海' };
    const early = { id: 'b', startedAt: 2 };
    for (const job of [{ id: 'a', startedAt: 1 }, early, late]) await writeJob(store, job);
    expect(await readJobs(store)).toEqual([late, early]);
    expect([await readJob(store, 'a'), await readJob(store, 'c')]).toEqual([late, null]);
  });
});

onEachEngine('runs', ({ newStore }) => {
  test('a crawl has one run, which the end of an earlier one leaves alone', async () => {
    const store = await newStore();
    const [first, other, second] = ['a', 'b', 'a'].map((crawl, i) => ({ crawl, startedAt: i, i }));
    for (const run of [first, other, second]) await beginRun(store, run);
    await endRun(store, 'a', first.startedAt);
    expect(await readRuns(store)).toEqual([other, second]);
    await endRun(store, 'a', second.startedAt);
    await endRun(store, 'b');
    expect(await readRuns(store)).toEqual([]);
  });
});
