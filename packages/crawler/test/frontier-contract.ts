import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryFrontier } from '../src/frontier/index.js';

export const TERMS = { limit: 10, duration: 5000 };
export const AT_ONCE = { delay: 0, parallel: 1 };
export const STORED = { outcome: 'stored', report: AT_ONCE };

/** A request for `host/path`. */
export function found(address, fields = {}) {
  const url = `http://${address}`;
  const [host] = address.split('/');
  return { url, key: url, host, depth: 1, priority: 0, referrer: null, trail: {}, ...fields };
}

const addresses = ({ leases }) => leases.map(({ request }) => request.url.slice('http://'.length));

export async function takeOne(frontier, terms = {}) {
  return (await frontier.lease({ ...TERMS, limit: 1, ...terms })).leases[0];
}

export async function drain(frontier) {
  const order = [];
  for (let lease = await takeOne(frontier); lease; lease = await takeOne(frontier)) {
    order.push(...addresses({ leases: [lease] }));
    await frontier.complete(lease, STORED);
  }
  return order;
}

/** What every frontier must do. `open(now)` makes an empty one that goes by that clock. */
export function frontierContract(open) {
  async function holding(...discoveries) {
    const clock = { time: 1_000_000 };
    const frontier = await open(() => clock.time);
    await frontier.add(discoveries.map((each) => (typeof each === 'string' ? found(each) : each)));
    return { frontier, clock };
  }

  test('lends by priority, then in order of arrival, and each key once', async () => {
    const { frontier } = await holding('a/1', 'b/1', found('a/2', { priority: 0.5 }), 'a/3', 'a/1');
    expect(await frontier.pending()).toBe(4);
    expect(await drain(frontier)).toEqual(['a/2', 'a/1', 'b/1', 'a/3']);
    await frontier.add([found('a/1')]);
    expect(await frontier.lease(TERMS)).toEqual({ leases: [], wait: null });
  });

  test('gives a request back as it was added', async () => {
    const trail = { link: { anchor: "it's 日本語" }, redirects: ['x'] };
    const request = found('a/?q=%00', {
      key: 'k',
      depth: 7,
      priority: -1.25,
      referrer: 'r',
      trail,
    });
    const { frontier } = await holding(request);
    expect(await takeOne(frontier)).toMatchObject({ request, attempts: 0, version: null });
  });

  test('lends one URL a host until the host allows more', async () => {
    const { frontier } = await holding('a/1', 'a/2', 'a/3', 'a/4', 'b/1');
    const offer = await frontier.lease(TERMS);
    expect(addresses(offer)).toEqual(['a/1', 'b/1']);
    await frontier.complete(offer.leases[0], { ...STORED, report: { delay: 0, parallel: 2 } });
    expect(addresses(await frontier.lease(TERMS))).toEqual(['a/2', 'a/3']);
  });

  test.each([
    ['its delay', { delay: 700 }, 700],
    ['as long as it asks', { retryAfter: 10_000, strained: true }, 10_000],
    ['longer when it is strained', { delay: 100, strained: true }, 600],
  ])('rests a host for %s, while others go on', async (_, report, rest) => {
    const { frontier, clock } = await holding('a/1', 'a/2', 'b/1');
    await frontier.complete(await takeOne(frontier), {
      ...STORED,
      report: { ...AT_ONCE, ...report },
    });
    expect(await drain(frontier)).toEqual(['b/1']);
    expect((await frontier.lease(TERMS)).wait).toBe(rest + 1);
    clock.time += rest;
    expect(await drain(frontier)).toEqual([]);
    clock.time += 1;
    expect(await drain(frontier)).toEqual(['a/2']);
  });

  test('lends from one host when asked, and knows when that host is done', async () => {
    const { frontier } = await holding('a/1', 'b/1');
    const offer = await frontier.lease({ ...TERMS, host: 'b' });
    expect(addresses(offer)).toEqual(['b/1']);
    await frontier.complete(offer.leases[0], STORED);
    expect(await frontier.lease({ ...TERMS, host: 'b' })).toEqual({ leases: [], wait: null });
  });

  test('takes back a lapsed lease, whose holder can then do nothing', async () => {
    const { frontier, clock } = await holding('a/1');
    const frozen = await takeOne(frontier);
    clock.time += TERMS.duration;
    const fresh = await takeOne(frontier);
    expect(await frontier.complete(frozen, { ...STORED, links: [found('a/ghost')] })).toBe(false);
    expect(await frontier.retry(frozen)).toBe(false);
    expect(await frontier.complete(fresh, STORED)).toBe(true);
    expect(await frontier.complete(fresh, STORED)).toBe(false);
    expect(await frontier.pending()).toBe(0);
  });

  test('keeps a lease that is renewed', async () => {
    const { frontier, clock } = await holding('a/1');
    const lease = await takeOne(frontier);
    clock.time += 4000;
    await frontier.renew([lease], 5000);
    clock.time += 4000;
    expect(await frontier.lease(TERMS)).toEqual({ leases: [], wait: 1000 });
  });

  test('rests a URL that failed, and counts only tries with a cause', async () => {
    const { frontier, clock } = await holding('a/1', 'a/2');
    await frontier.retry(await takeOne(frontier));
    await frontier.retry(await takeOne(frontier), { after: 300, cause: { reason: 'timeout' } });
    expect(await drain(frontier)).toEqual(['a/2']);
    clock.time += 300;
    expect(await takeOne(frontier)).toMatchObject({ request: { key: 'http://a/1' }, attempts: 1 });
  });

  test('lets a better link overturn a worse one', async () => {
    const tooDeep = found('a/deep', { depth: 9, skip: { reason: 'too-deep' } });
    const { frontier } = await holding(
      tooDeep,
      found('a/far', { depth: 5 }),
      found('a/s', { skip: { reason: 'sound' } }),
    );
    await frontier.add([found('a/deep'), found('a/far', { depth: 2, priority: 1 }), found('a/s')]);
    const lease = await takeOne(frontier);
    expect(lease.request).toMatchObject({ key: 'http://a/far', depth: 2 });
    await frontier.complete(lease, STORED);
    expect(await drain(frontier)).toEqual(['a/deep']);
  });

  test('re-ranks what waits', async () => {
    const { frontier } = await holding('a/1', 'b/2', 'a/3');
    expect(await frontier.rerank(({ url }) => Number(url.at(-1)) / 10)).toBe(3);
    expect(await drain(frontier)).toEqual(['a/3', 'b/2', 'a/1']);
  });

  test('remembers outcomes, versions and notes', async () => {
    const { frontier } = await holding('a/1');
    const version = { digest: 'd', textDigest: 't', etag: '"e"' };
    await frontier.complete(await takeOne(frontier), { ...STORED, version });
    await frontier.writeNote('n', 'first');
    await frontier.writeNote('n', 'second');
    expect(await frontier.lookUp('http://a/1')).toEqual({ state: 'stored', version });
    expect(await frontier.lookUp('http://a/2')).toBeNull();
    expect([await frontier.readNote('n'), await frontier.readNote('m')]).toEqual(['second', null]);
  });

  test('lends no URL twice to crawlers that race', async () => {
    const { frontier } = await holding(...Array.from({ length: 40 }, (_, i) => `h${i % 8}/${i}`));
    const drained = await Promise.all([drain(frontier), drain(frontier), drain(frontier)]);
    const taken = [...drained.flat(), ...(await drain(frontier))];
    expect([taken.length, new Set(taken).size]).toEqual([40, 40]);
  });

  test('crawls any graph in the order that the memory frontier does, and all of it', async () => {
    const graphs = fc.array(fc.array(fc.tuple(fc.nat(11), fc.nat(2)), { maxLength: 4 }), {
      minLength: 12,
      maxLength: 12,
    });
    const check = async (graph) => {
      const order = await walk(await open(() => 0), graph);
      expect(order).toEqual(await walk(new MemoryFrontier({ now: () => 0 }), graph));
      const reachable = new Set([0]);
      for (const page of reachable) for (const [target] of graph[page]) reachable.add(target);
      expect(order.toSorted()).toEqual([...reachable].sort());
    };
    await fc.assert(fc.asyncProperty(graphs, check), { numRuns: 5 });
  });
}

async function walk(frontier, graph) {
  const linkTo = ([page, priority]) => found(`h${page % 3}/${page}`, { priority });
  const order = [];
  await frontier.add([linkTo([0, 0])]);
  for (let lease = await takeOne(frontier); lease; lease = await takeOne(frontier)) {
    order.push(Number(lease.request.url.split('/').pop()));
    await frontier.complete(lease, { ...STORED, links: graph[order.at(-1)].map(linkTo) });
  }
  return order;
}
