import { expect, test, vi } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { idsOf, page } from '../../test/pages.js';
import { keepSketches, readSketches } from './sketches.js';

const sketchText = (text) => ({
  fingerprint: text,
  minima: Uint32Array.of(text.length, 2 ** 32 - 2),
});
const sketcher = (recipe = 'length') => ({ recipe, sketch: vi.fn(sketchText) });

async function all(sketches) {
  const found = [];
  for await (const sketch of sketches) found.push(sketch);
  return found;
}

onEachEngine('sketches', ({ newStore }) => {
  async function storeOfTwo() {
    const store = await newStore();
    await store.documents.put([page('b', 'birch', { label: 'tree' }), page('a', 'ash')]);
    return store;
  }

  test('are made once for each recipe, and come back as they were made', async () => {
    const store = await storeOfTwo();
    const [first, other] = [sketcher(), sketcher('other')];
    const expected = [
      { id: 'b', ...sketchText('birch') },
      { id: 'a', ...sketchText('ash') },
    ];
    for (const each of [first, other, first]) {
      expect(await all(readSketches(store, each))).toEqual(expected);
      expect(each.sketch).toHaveBeenCalledTimes(2);
    }
  });

  test('are picked by selector or by id, over several pages', async () => {
    const store = await storeOfTwo();
    const ids = Array.from({ length: 520 }, (_, i) => `page ${i}`);
    await store.documents.put(ids.map((id) => page(id, id)));
    expect(await idsOf(readSketches(store, sketcher(), { where: ['label:tree'] }))).toEqual(['b']);
    expect(await idsOf(readSketches(store, sketcher(), { ids: ['a', 'unknown'] }))).toEqual(['a']);
    expect(await idsOf(readSketches(store, sketcher()))).toEqual(['b', 'a', ...ids]);
  });

  test('go when their document is replaced or removed', async () => {
    const store = await storeOfTwo();
    await all(readSketches(store, sketcher()));
    await store.documents.put([page('b', 'beech')]);
    await store.documents.remove({ ids: ['a'] });
    expect(await store.db.query`select key from sketches`).toEqual([]);
    expect(await all(readSketches(store, sketcher()))).toEqual([
      { id: 'b', ...sketchText('beech') },
    ]);
  });

  test('are not kept for a document that changed while it was sketched', async () => {
    const store = await storeOfTwo();
    const { db } = store;
    const versions = await db.query`select key, digest from documents`;
    await store.documents.put([page('b', 'beech')]);
    await store.documents.remove({ ids: ['a'] });
    await keepSketches(
      db,
      'length',
      versions.map((each) => ({ ...each, ...sketchText('old') })),
    );
    expect(await all(readSketches(store, sketcher()))).toEqual([
      { id: 'b', ...sketchText('beech') },
    ]);
  });

  test('of main content are not kept if the boilerplate changed meanwhile', async () => {
    const { db } = await storeOfTwo();
    const [same, changed] = await db.query`select key, title, text_digest as digest from documents`;
    await keepSketches(db, 'main length', [
      { ...same, ...sketchText('a'), outline: JSON.stringify([same.title, []]) },
      { ...changed, ...sketchText('b'), outline: JSON.stringify([changed.title, [[0, 1]]]) },
    ]);
    expect(await db.query`select key from sketches`).toEqual([{ key: same.key }]);
  });

  test('can be made in the transaction that stores their document', async () => {
    const store = await newStore();
    const once = sketcher();
    await store.transaction(async (inner) => {
      await inner.documents.put([page('a', 'ash')]);
      await all(readSketches(inner, once, { ids: ['a'] }));
    });
    expect(await idsOf(readSketches(store, once))).toEqual(['a']);
    expect(once.sketch).toHaveBeenCalledTimes(1);
  });

  test('are still given when the database cannot be written', async () => {
    const store = await storeOfTwo();
    const { db, location } = store;
    if (location.startsWith('postgres:')) await db.query`set default_transaction_read_only = on`;
    else await db.query`pragma query_only = on`;
    expect(await idsOf(readSketches(store, sketcher()))).toEqual(['b', 'a']);
    expect(await db.query`select key from sketches`).toEqual([]);
  });
});
