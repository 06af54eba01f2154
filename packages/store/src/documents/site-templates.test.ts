import { parseHtml } from '@weblode/html-tree';
import { expect, test, vi } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { packDocument } from '../index.js';
import { readSketches } from '../sketches/index.js';

const PLEA =
  'Our guides are written by volunteers, and we would be glad of your help with the next.';

function guide(site, n, closing = PLEA) {
  const tree = parseHtml(`<title>Knot ${n} | Guides</title><meta name=author content="Bo Li">
    <article><h1>Knot ${n}</h1><time datetime=2024-03-05></time>
    <p>Knot number ${n} is among the first that a sailor learns, and it holds well in wet rope.
    <p>${closing}</article>`);
  return packDocument({
    id: `http://${site}/${n}`,
    tree,
    mime: 'text/html',
    language: 'en',
    metadata: {},
  });
}

const guides = (site, from, to, closing) =>
  Array.from({ length: to - from }, (_, n) => guide(site, from + n, closing));

onEachEngine('site templates', ({ newStore }) => {
  test('a page has its byline', async () => {
    const { documents } = await newStore();
    await documents.put([guide('a', 1)]);
    expect(await documents.get('http://a/1')).toMatchObject({
      title: 'Knot 1',
      author: 'Bo Li',
      published: '2024-03-05',
    });
  });

  test('a template renews sketches of main content, and no others', async () => {
    const store = await newStore();
    const sketch = vi.fn((text) => ({ fingerprint: text, minima: Uint32Array.of(1) }));
    async function hasPlea(main) {
      for await (const { fingerprint } of readSketches(
        store,
        { recipe: 'r', main, sketch },
        { ids: ['http://a/0'] },
      ))
        return fingerprint.includes(PLEA);
    }
    await store.documents.put(guides('a', 0, 6));
    expect([await hasPlea(true), await hasPlea(false)]).toEqual([true, true]);
    const version = await store.documents.version();
    await store.documents.fitTemplates();
    expect(await store.documents.version()).not.toBe(version);
    expect([await hasPlea(true), await hasPlea(false), await hasPlea(true)]).toEqual([
      false,
      true,
      false,
    ]);
    expect(sketch).toHaveBeenCalledTimes(3);
  });

  test("a site's template leaves its main text, and comes back when it no longer recurs", async () => {
    const { documents } = await newStore();
    const hasPlea = async (id) => (await documents.get(id, ['mainText'])).mainText.includes(PLEA);
    await documents.put([...guides('a', 0, 20), guide('b', 0)]);
    await documents.fitTemplates();
    expect([await hasPlea('http://a/0'), await hasPlea('http://b/0')]).toEqual([false, true]);
    expect(await documents.templateOf('http://a/0')).toMatchObject([{ text: PLEA }]);

    await documents.put([guide('a', 20)]);
    await documents.fitTemplates();
    expect(await hasPlea('http://a/20')).toBe(false);

    await documents.put(guides('a', 1, 21, ''));
    await documents.fitTemplates();
    expect(await hasPlea('http://a/0')).toBe(true);
  });
});
