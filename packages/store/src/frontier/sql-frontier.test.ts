import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import {
  drain,
  found,
  frontierContract,
  STORED,
  TERMS,
  takeOne,
} from '../../../crawler/test/frontier-contract.js';
import { onEachEngine } from '../../test/engines.js';
import { idsOf, page } from '../../test/pages.js';
import { tallyUrls } from '../crawls/crawls.js';
import { openFrontier } from './index.js';

const commit = (store, completed) =>
  store.documents.put(completed.map(({ completion }) => completion.content));

onEachEngine('the frontier', ({ newStore }) => {
  frontierContract(async (now) => openFrontier(await newStore(), { now }));

  test("commits a page's document, links and outcome together or not at all", async () => {
    const store = await newStore();
    const faults = [new Error('disk full')];
    const frontier = await openFrontier(store, {
      async commit(transaction, completed) {
        await commit(transaction, completed);
        if (faults.length > 0) throw faults.pop();
      },
    });
    await frontier.add([found('a/1')]);
    const lease = await takeOne(frontier);
    const completion = { ...STORED, content: page('one', 'text'), links: [found('a/2')] };
    await expect(frontier.complete(lease, completion)).rejects.toThrow('disk full');
    expect([await store.documents.count(), await frontier.lookUp('http://a/2')]).toEqual([0, null]);
    expect(await frontier.complete(lease, completion)).toBe(true);
    expect([await store.documents.count(), await frontier.pending()]).toEqual([1, 1]);
  });

  test('stores nothing for a crawler that froze past its lease', async () => {
    const store = await newStore();
    const [thawed, other] = [
      await openFrontier(store, { commit }),
      await openFrontier(store, { commit }),
    ];
    await thawed.add([found('a/1')]);
    const lapsed = await takeOne(thawed, { duration: 0 });
    await other.complete(await takeOne(other), { ...STORED, content: page('fresh', '') });
    expect(await thawed.complete(lapsed, { ...STORED, content: page('stale', '') })).toBe(false);
    expect(await idsOf(store.documents.read())).toEqual(['fresh']);
  });

  test('keeps the queues of two crawls apart, but shares their hosts', async () => {
    const store = await newStore();
    const [first, second] = [
      await openFrontier(store, { crawl: '1' }),
      await openFrontier(store, { crawl: '2' }),
    ];
    await first.add([found('a/1'), found('a/shared'), found('b/1')]);
    await second.add([found('a/2'), found('a/shared')]);
    const lease = await takeOne(first);
    expect(await second.lease(TERMS)).toEqual({ leases: [], wait: expect.any(Number) });
    await first.complete(lease, STORED);
    expect([await second.hosts(), await drain(second)]).toEqual([['a'], ['a/shared', 'a/2']]);
    expect(await tallyUrls(store, '1')).toContainEqual({
      state: 'waiting',
      reason: null,
      count: 1,
    });
  });

  test('takes links that cross between hosts from many writers at once', async () => {
    const store = await newStore();
    const address = (i) => `h${i % 6}/${i}`;
    const work = async () => {
      const frontier = await openFrontier(store);
      await frontier.add([found(address(0))]);
      while ((await frontier.pending()) > 0) {
        const lease = await takeOne(frontier, { duration: 600_000 });
        const i = Number(lease?.request.url.split('/').pop());
        const links = [i + 1, 7 * i, 59 - i].map((target) => found(address(target % 60)));
        if (lease) expect(await frontier.complete(lease, { ...STORED, links })).toBe(true);
        else await setTimeout(5);
      }
    };
    await Promise.all([work(), work(), work(), work()]);
    expect(await tallyUrls(store)).toEqual([{ state: 'stored', reason: null, count: 60 }]);
  });
});
