import { expect, test } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { beginRun, endRun, readRuns } from './index.js';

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
