import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { idsOf, page } from '../../test/pages.js';

const textOf = (units, separator, maxLength) =>
  fc
    .array(fc.constantFrom(...units), { minLength: 1, maxLength })
    .map((all) => all.join(separator));

onEachEngine('search', ({ newStore }) => {
  async function storeOf(texts) {
    const { documents } = await newStore();
    await documents.put(texts.map((text, i) => page(String(i), '', { text })));
    return async (query, all = true) =>
      (await idsOf(documents.search(query, { limit: 100, all }))).map(Number).sort((a, b) => a - b);
  }
  const indicesOf = (texts, holds) => texts.flatMap((text, i) => (holds(text) ? [i] : []));

  test('phrases and exclusions match what a scan of the texts does', async () => {
    const words = ['a', 'ab', 'é', 'b_c'];
    const texts = fc.sample(textOf(words, ' ', 8), 40);
    const find = await storeOf(texts);
    const has = (text, phrase) => ` ${text} `.includes(` ${phrase} `);
    const phrases = textOf(words, ' ', 3);
    await fc.assert(
      fc.asyncProperty(phrases, phrases, async (wanted, unwanted) => {
        const expected = indicesOf(texts, (text) => has(text, wanted) && !has(text, unwanted));
        expect(await find(`"${wanted}" -"${unwanted}"`)).toEqual(expected);
      }),
    );
  });

  test('finds any substring of Japanese text', async () => {
    const characters = ['東', '京', 'の', 'カ', 'ー', '𠮷'];
    const texts = fc.sample(textOf([...characters, '。'], '', 10), 40);
    const find = await storeOf(texts);
    await fc.assert(
      fc.asyncProperty(textOf(characters, '', 3), async (query) => {
        expect(await find(query)).toEqual(indicesOf(texts, (text) => text.includes(query)));
      }),
    );
  });

  test('ignores case and width, and takes punctuation and operators as text', async () => {
    const find = await storeOf([
      '新型ｉＰｈｏｎｅを発表',
      'ÉCOLE—near “c++” and NOT',
      'x'.repeat(5000),
    ]);
    expect(await find('iphone 発表')).toEqual([0]);
    expect(await find('新型iPhone')).toEqual([0]);
    expect(await find('école NEAR( AND NOT c++ "')).toEqual([1]);
    expect(await find('x'.repeat(5000))).toEqual([2]);
    expect(await find('x'.repeat(4999))).toEqual([]);
    await expect(find('-near *')).rejects.toMatchObject({ code: 'invalid-query' });
  });

  test('finds a phrase at the end of a document with very many words', async () => {
    const words = Array.from({ length: 150_000 }, (_, i) => `word${i}`);
    const find = await storeOf([words.join(' ')]);
    expect(await find('word0 "word149998 word149999"')).toEqual([0]);
  });

  test('a snippet keeps Chinese punctuation', async () => {
    const { documents } = await newStore();
    await documents.put([page('a', '开会，讨论（ＩＴ）预算！')]);
    expect(await documents.search('it 预算')).toMatchObject([
      { snippet: '开会，讨论（IT）预算！', highlights: [{ start: 6 }, { start: 9 }] },
    ]);
  });

  test('ranks a title first, and marks the match in a snippet', async () => {
    const { documents } = await newStore();
    const filler = 'Nothing to see. '.repeat(40);
    await documents.put([
      page('body', `${filler} Granular synthesis cuts sound up. ${filler}`),
      page('title', `${filler} granular synthesis ${filler}`, { title: 'Granular synthesis' }),
      ...['x', 'y', 'z'].map((id) => page(id, filler)),
    ]);
    const hits = await documents.search('synth* granular');
    expect(hits.map(({ id }) => id)).toEqual(['title', 'body']);
    const { snippet, highlights } = hits[1];
    expect(highlights.map(({ start, end }) => snippet.slice(start, end))).toEqual([
      'Granular',
      'synthesis',
    ]);
    expect(snippet).toMatch(/^….{150,220}…$/);
  });
});
