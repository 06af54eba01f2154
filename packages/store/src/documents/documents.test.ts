import { parseHtml } from '@weblode/html-tree';
import { expect, test } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { idsOf, page } from '../../test/pages.js';

onEachEngine('documents', ({ newStore }) => {
  test('returns every part as it was put', async () => {
    const { documents } = await newStore();
    const html = '<h2 class="big">Café 🎵</h2><p>one <a href="/two">two</a>';
    const fields = { title: 'T', label: 'x', metadata: { by: ['a', 'b'] }, links: ['http://a/'] };
    await documents.put([page('a', html, fields)]);

    const stored = await documents.get('a', ['text', 'tree', 'metadata', 'links']);
    expect(stored).toMatchObject({ ...fields, text: 'Café 🎵\none two', tree: parseHtml(html) });
    expect(await documents.get('a')).not.toHaveProperty('text');
    expect(await documents.get('b')).toBeNull();
  });

  test('gives briefs by selector or by id', async () => {
    const { documents } = await newStore();
    await documents.put([page('a', 'oak'), page('b', 'ash', { title: 'T', label: 'x' })]);
    expect(await idsOf(documents.briefs({ where: ['label:x'] }))).toEqual(['b']);
    const { value } = await documents.briefs({ ids: ['b', 'c'] }, ['text']).next();
    expect(value).toMatchObject({ id: 'b', title: 'T', label: 'x', text: 'ash' });
  });

  test('keeps the text after a NUL', async () => {
    const { documents } = await newStore();
    await documents.put([page('a\0b', '', { text: 'before\0after', title: '\0' })]);
    expect(await documents.get('a\0b', ['text'])).toMatchObject({ text: 'before\uFFFDafter' });
    expect(await idsOf(documents.search('after'))).toEqual(['a\uFFFDb']);
  });

  test('stores a tree of any depth, and an id of any length', async () => {
    const { documents } = await newStore();
    const id = Array.from({ length: 3000 }, (_, i) => (i * 7919).toString(36)).join('');
    await documents.put([page(id, `${'<span>'.repeat(50_000)}deep`)]);
    expect((await documents.get(id, ['tree'])).tree.nodes.at(-1).text).toBe('deep');
  });

  test('a changed document keeps its place and label, and loses its category and old words', async () => {
    const { documents } = await newStore();
    await documents.put([page('a', 'oak', { label: 'tree' }), page('b', 'elm')]);
    await documents.annotate([{ id: 'a', category: 'plant', confidence: 0.5 }]);

    expect(await documents.put([page('a', 'oak')])).toEqual(['unchanged']);
    expect(await documents.get('a')).toMatchObject({ label: 'tree', category: 'plant' });

    expect(await documents.put([page('a', 'ash'), page('c', 'yew')])).toEqual([
      'replaced',
      'added',
    ]);
    expect(await documents.get('a')).toMatchObject({ label: 'tree', category: null });
    expect(await idsOf(documents.read())).toEqual(['a', 'b', 'c']);
    expect(await idsOf(documents.search('oak'))).toEqual([]);
    expect(await idsOf(documents.search('ash'))).toEqual(['a']);
  });

  test('selectors pick documents, and only * is special in a glob', async () => {
    const { documents } = await newStore();
    await documents.put([
      page('http://h/a/b?x=[1]', 'triggers fire', { label: 'x' }),
      page('http://h/A_b', 'a trigger', { language: 'ja', mime: 'application/pdf' }),
      page('http://h/Axb', 'nothing'),
    ]);
    const count = (...where) => documents.count({ where });
    expect(await count('url:http*b*')).toBe(3);
    expect(await count('url:*/a*')).toBe(1);
    expect(await count('url:*?*')).toBe(1);
    expect(await count('url:*[1]')).toBe(1);
    expect(await count('url:*A_b')).toBe(1);
    expect(await count('url:%')).toBe(0);
    expect(await count('mime:application/*', 'lang:JA')).toBe(1);
    expect(await count('word:Trigger')).toBe(1);
    expect(await count('word:trigger*')).toBe(2);
    expect(await count('word:trigger*', 'label:x')).toBe(1);
    expect(await count("label:x' or 1=1 --")).toBe(0);
    expect(await documents.count({ labelled: false })).toBe(2);
    for (const bad of ['x', 'label:', 'constructor:x', 'word:!']) {
      await expect(count(bad)).rejects.toMatchObject({ code: 'invalid-selector' });
    }
  });

  test('a URL is picked as an address bar shows it', async () => {
    const { documents } = await newStore();
    const ids = ['http://h/%E6%97%A5/a%20b', 'http://h/%e6%97%a5/c', '/home/日/a b', 'http://h/d'];
    await documents.put(ids.map((id) => page(id, 'oak')));
    expect(await idsOf(documents.read({ where: ['url:*/日/*'] }))).toEqual(ids.slice(0, 3));
    expect(await idsOf(documents.read({ where: ['url:*a b', 'url:http*'] }))).toEqual([ids[0]]);
  });

  test('labels, tallies and removes', async () => {
    const { documents } = await newStore();
    await documents.put([page('a', 'oak'), page('b', 'oak'), page('c', 'elm')]);
    expect(await documents.label('big', { where: ['word:oak'] })).toBe(2);
    expect(await documents.tally('label')).toEqual([
      { value: 'big', count: 2 },
      { value: null, count: 1 },
    ]);
    expect(await documents.remove({ where: ['word:oak', 'url:a'] })).toBe(1);
    expect(await documents.remove({ ids: ['c', 'unknown'] })).toBe(1);
    expect(await documents.remove({ ids: [] })).toBe(0);
    expect(await idsOf(documents.search('oak'))).toEqual(['b']);
  });

  test('reads any range, across pages', async () => {
    const { documents } = await newStore();
    const ids = Array.from({ length: 620 }, (_, i) => `d${i}`);
    await documents.put(ids.map((id) => page(id, id)));
    expect(await idsOf(documents.read({ parts: ['text'] }))).toEqual(ids);
    expect(await idsOf(documents.read({ offset: 10, limit: 505 }))).toEqual(ids.slice(10, 515));
    expect(await idsOf(documents.getMany(ids))).toHaveLength(620);
  });

  test('a transaction that throws leaves nothing', async () => {
    const store = await newStore();
    const failing = store.transaction(async ({ documents }) => {
      await documents.put([page('a', 'oak')]);
      throw new Error('changed my mind');
    });
    await expect(failing).rejects.toThrow('changed my mind');
    expect(await store.documents.count()).toBe(0);
  });

  test('writers of one document at once store it once', async () => {
    const { documents } = await newStore();
    const results = await Promise.all(
      [1, 2, 3, 4].map((n) => documents.put([page('a', `v ${n}`)])),
    );
    expect(results.flat().sort()).toEqual(['added', 'replaced', 'replaced', 'replaced']);
    expect(await idsOf(documents.search('v'))).toEqual(['a']);
  });
});
