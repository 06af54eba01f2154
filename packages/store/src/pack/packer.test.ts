import { readEvents, readParts } from '@weblode/extract-core';
import { parseHtml, visibleText } from '@weblode/html-tree';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { idsOf, page } from '../../test/pages.js';
import { openStore } from '../index.js';
import { packParts, packWhole } from './index.js';

const packFile = (name, text, id = name) =>
  packParts(readEvents({ name, content: Buffer.from(text) }, { language: false }), { id });

async function extractedText(name, text) {
  let all = '';
  for await (const part of readParts({ name, content: Buffer.from(text) })) all += part.text ?? '';
  return all;
}

const words = (from, to) => Array.from({ length: to - from }, (_, i) => `w${from + i}`).join(' ');

test('gives back any page node for node', async () => {
  await using store = await openStore(':memory:', { create: true });
  const scrap = fc.constantFrom(
    ...['<p>', '</p>', '<pre>', '</pre>', '<b data-x="1 2">', '</b>', '<table><td colspan=2>'],
    ...['<title>a</title>', '<i hidden>', '</i>', '<script type="application/ld+json">{}</script>'],
    ...['a', 'a b', ' ', '\n  ', '\t', '\u00a0', '🎵', '<br>', '0', '12'],
  );
  await fc.assert(
    fc.asyncProperty(fc.array(scrap, { size: 'medium' }), async (scraps) => {
      const tree = parseHtml(scraps.join(''));
      await store.documents.put([page('a', scraps.join(''))]);
      const stored = await store.documents.get('a', ['tree', 'text']);
      expect(stored.tree).toEqual(tree);
      expect(stored.text).toBe(visibleText(tree));
    }),
    { numRuns: 200 },
  );
});

test.each([
  ['rows.csv', Array.from({ length: 30_000 }, (_, i) => `${i},,name ${i}`).join('\n')],
  ['one-line.txt', words(0, 200_000)],
  ['unbroken.txt', '満潮🎵'.repeat(300_000)],
])('cuts %s into bounded pieces that join to the same text and tree', async (name, text) => {
  const packed = await packWhole(packFile(name, text));
  expect(packed.pieces.length).toBeGreaterThan(3);
  await using store = await openStore(':memory:', { create: true });
  await store.documents.put([packed]);
  const stored = await store.documents.get(name, ['text', 'tree']);
  const expected = await extractedText(name, text);
  expect([stored.text === expected, visibleText(stored.tree) === expected]).toEqual([true, true]);
});

onEachEngine('large documents', ({ newStore }) => {
  test('phrases, all-words queries and exclusions hold across pieces', async () => {
    const { documents } = await newStore();
    expect(await documents.putInPieces(packFile('long.txt', words(0, 90_000)))).toBe('added');
    await documents.put([page('short', 'w0 w89999 other')]);
    const found = async (query, options) => (await idsOf(documents.search(query, options))).sort();

    // The first piece ends near w10730, and the first section near w75000.
    for (const at of [10_600, 10_700, 21_000]) {
      expect(await found(`"${words(at, at + 150)}"`)).toEqual(['long.txt']);
    }
    expect(await found('w0 w89999')).toEqual(['long.txt', 'short']);
    expect(await documents.countHits('w0 w89999')).toBe(2);
    expect(await found('"w0 w89999"')).toEqual(['short']);
    expect(await found('w0 other', { all: true })).toEqual(['short']);
    expect(await found('w0 -w50000')).toEqual(['short']);
    expect(await documents.count({ where: ['word:w1', 'word:w88888'] })).toBe(1);
    expect((await documents.search('w70000'))[0].snippet).toContain('w69999 w70000 w70001');
    expect((await documents.get('long.txt')).words).toBe(90_000);

    expect(await documents.putInPieces(packFile('long.txt', words(0, 90_000)))).toBe('unchanged');
    expect(await documents.putInPieces(packFile('long.txt', 'w5 alone'))).toBe('replaced');
    expect([await found('w50000'), await found('w5')]).toEqual([[], ['long.txt']]);
  });

  test('keeps the old version whole if the new one fails midway', async () => {
    const { documents } = await newStore();
    await documents.put([page('a', 'old')]);
    async function* failing() {
      yield* packFile('a.txt', words(0, 90_000), 'a');
      throw new Error('The parser died');
    }
    await expect(documents.putInPieces(failing())).rejects.toThrow('died');
    expect((await documents.get('a', ['text'])).text).toBe('old');
    expect(await documents.countHits('w1')).toBe(0);
  });
});
