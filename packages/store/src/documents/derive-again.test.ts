import { parseHtml } from '@weblode/html-tree';
import { expect, onTestFinished, test } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { idsOf } from '../../test/pages.js';
import { openStore, packDocument } from '../index.js';
import { DERIVERS } from '../pack/derivers.js';
import { readSketches } from '../sketches/sketches.js';

const PAGES = 520;

function replaceLinksDeriver(derive) {
  const original = DERIVERS.links;
  DERIVERS.links = { version: original.version + 1, start: () => derive };
  onTestFinished(() => {
    DERIVERS.links = original;
  });
}

onEachEngine('deriving again', ({ newLocation }) => {
  test('carries on after a failure, and keeps what does not depend on the deriver', async () => {
    const location = await newLocation();
    const pages = Array.from({ length: PAGES }, (_, n) => ({
      ...{ id: `${n}`, baseUrl: `http://a.test/${n}`, mime: 'text/html', language: null },
      ...{ metadata: {}, tree: parseHtml(`<p>leaf${n}`) },
    }));
    let sketched = 0;
    const sketch = () => ({ fingerprint: `${sketched++}`, minima: Uint32Array.of(1) });
    const sketchOne = (store) =>
      idsOf(readSketches(store, { recipe: 'a', sketch }, { ids: ['0'] }));
    const first = await openStore(location, { create: true });
    await first.documents.put(pages.map(packDocument));
    await first.documents.annotate([{ id: '0', category: 'tree' }]);
    await sketchOne(first);
    const before = await first.documents.get('0');
    await first.close();

    let calls = 0;
    replaceLinksDeriver(({ baseUrl }) => {
      if (++calls === PAGES - 10) throw new Error('Killed');
      return [baseUrl];
    });
    await expect(openStore(location)).rejects.toThrow('Killed');
    await using store = await openStore(location);
    // The first batch, of 500, was not done twice.
    expect(calls).toBe(PAGES + 10);
    for await (const { id, links } of store.documents.read({ parts: ['links'] })) {
      expect(links).toEqual([`http://a.test/${id}`]);
    }
    expect(await store.documents.countHits('leaf*')).toBe(PAGES);
    expect(await store.documents.get('0')).toEqual(before);
    await sketchOne(store);
    expect(sketched).toBe(1);
  });
});
