import { parseHtml } from '@weblode/html-tree';
import * as minhash from '@weblode/minhash';
import { packDocument } from '@weblode/store';
import fc from 'fast-check';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openCorpus } from '../open.js';
import {
  findDuplicatePairs,
  findDuplicates,
  findRepeatedPassages,
  sketchDocuments,
} from './index.js';

// The real functions run; the spies only count the work done.
vi.mock('@weblode/minhash', { spy: true });
beforeEach(() => vi.clearAllMocks());

const EMPTY_PAGE = {
  title: null,
  mime: 'text/plain',
  language: null,
  metadata: {},
  links: [],
  tree: parseHtml(''),
};
const run = (prefix, from, to) =>
  Array.from({ length: to - from }, (_, i) => `${prefix}${from + i}`).join(' ');

const put = (corpus, texts) =>
  corpus.store.documents.put(
    Object.entries(texts).map(([id, text]) => packDocument({ ...EMPTY_PAGE, id, text })),
  );

/** Given a list, the ids are its indexes. */
async function corpusOf(texts) {
  const corpus = await openCorpus(':memory:', { create: true });
  onTestFinished(() => corpus.close());
  await put(corpus, texts);
  return corpus;
}

async function pairsOf(corpus, options) {
  const pairs = [];
  for await (const pair of findDuplicatePairs(corpus, options)) pairs.push(pair);
  return pairs;
}

function wordJaccard(a, b) {
  const [x, y] = [a, b].map((text) => new Set(text.split(' ')));
  const union = new Set([...x, ...y]).size;
  return (x.size + y.size - union) / union;
}

describe('against a comparison of every pair', () => {
  const texts = fc
    .sample(fc.array(fc.nat(11), { minLength: 1, maxLength: 9 }), 120)
    .map((numbers) => numbers.join(' '));

  test.each([0.01, 0.3, 0.5, 0.8, 1])(
    'pairs at %d are true, sorted and all but complete',
    async (threshold) => {
      const pairs = await pairsOf(await corpusOf(texts), { threshold, shingle: 'words:1' });
      const expected = texts.flatMap((a, i) =>
        texts.slice(i + 1).filter((b) => wordJaccard(a, b) >= threshold),
      );
      const scores = pairs.map(({ similarity }) => similarity);
      expect(scores).toEqual(
        pairs.map(({ a, b }) => wordJaccard(texts[a], texts[b])).sort((x, y) => y - x),
      );
      expect(scores.at(-1)).toBeGreaterThanOrEqual(threshold);
      expect(new Set(pairs.filter(({ a, b }) => a < b).map(({ a, b }) => `${a} ${b}`)).size).toBe(
        pairs.length,
      );
      expect(pairs.length).toBeGreaterThanOrEqual(0.99 * expected.length);
    },
  );

  test('groups do not overlap, and each member is like the older one kept', async () => {
    const groups = await findDuplicates(await corpusOf(texts), {
      threshold: 0.6,
      shingle: 'words:1',
    });
    for (const { keep, duplicates, similarities } of groups) {
      expect(similarities).toEqual(duplicates.map((id) => wordJaccard(texts[keep], texts[id])));
      expect(Math.min(...similarities)).toBeGreaterThanOrEqual(0.6);
      expect(Math.min(...duplicates)).toBeGreaterThan(Number(keep));
    }
    const members = groups.flatMap(({ keep, duplicates }) => [keep, ...duplicates]);
    expect(new Set(members).size).toBe(members.length);
    const duplicates = new Set(groups.flatMap((group) => group.duplicates));
    const left = texts.filter((_, i) => !duplicates.has(String(i)));
    expect(left.filter((a, i) => left.slice(0, i).some((b) => wordJaccard(a, b) >= 0.6))).toEqual(
      [],
    );
  });
});

describe('groups', () => {
  test('are not chains of neighbours', async () => {
    const corpus = await corpusOf({
      a: run('w', 0, 100),
      b: run('w', 8, 108),
      c: run('w', 16, 116),
    });
    expect(await findDuplicates(corpus)).toEqual([
      { keep: 'a', duplicates: ['b'], similarities: [90 / 106] },
    ]);
  });

  test('hold very short and unspaced texts, but none without words', async () => {
    const rain =
      '明日の東京は朝から雨が降り、午後には風も強くなる見込みです。外出の際は傘を忘れずにお持ちください。';
    const corpus = await corpusOf(['Hi', 'ＨＩ!', 'Ho', '', '…', rain, `${rain}以上`]);
    expect(await findDuplicates(corpus)).toMatchObject([
      { keep: '0', duplicates: ['1'] },
      { keep: '5', duplicates: ['6'] },
    ]);
  });

  test('cost one comparison for each near copy, and none for an exact one', async () => {
    const page = run('w', 0, 60);
    const corpus = await corpusOf(
      Array.from({ length: 1200 }, (_, i) => `${page} visit${i % 600}`),
    );
    expect((await findDuplicates(corpus))[0].duplicates).toHaveLength(1199);
    expect(minhash.exactJaccard).toHaveBeenCalledTimes(599);
  });

  test('use the stored sketches, until a document changes', async () => {
    const corpus = await corpusOf({ a: 'one two three', b: 'four five six' });
    expect(await sketchDocuments(corpus.store, ['a', 'b', 'unknown'])).toBe(2);
    expect(await findDuplicates(corpus, { threshold: 0.5 })).toEqual([]);
    expect(minhash.sketchShingles).toHaveBeenCalledTimes(2);
    await put(corpus, { b: 'one two three' });
    expect(await findDuplicates(corpus)).toMatchObject([{ keep: 'a', duplicates: ['b'] }]);
    expect(minhash.sketchShingles).toHaveBeenCalledTimes(3);
  });
});

describe('passages', () => {
  test('are quoted as the first document has them', async () => {
    const corpus = await corpusOf({
      a: 'Fresh ﬁgs. ALL rights — reserved, ｗorld-wide! Call us.',
      b: 'all rights reserved world wide',
      c: 'one two three four five, one two three four five',
    });
    expect(await findRepeatedPassages(corpus, { minWords: 5 })).toEqual([
      { text: 'ALL rights — reserved, ｗorld-wide', words: 5, documents: ['a', 'b'] },
    ]);
    expect(await findRepeatedPassages(corpus, { minWords: 6 })).toEqual([]);
  });

  test('leave out variants of a footer, but not a copied body that ends in it', async () => {
    const [footer, body] = [run('f', 0, 30), run('b', 0, 40)];
    const pages = Array.from(
      { length: 10 },
      (_, i) => `own${i} ${i < 2 ? body : `near${i % 2}`} ${footer}`,
    );
    const corpus = await corpusOf(pages);
    const passages = await findRepeatedPassages(corpus);
    expect(passages.map(({ text, documents }) => [text, documents.length])).toEqual([
      [footer, 10],
      [`${body} ${footer}`, 2],
    ]);
    expect(await findRepeatedPassages(corpus, { limit: 1 })).toEqual([passages[0]]);
  });

  test('make one row of a long run of one word', async () => {
    const corpus = await corpusOf(['0 '.repeat(50_000), '0 '.repeat(40_000)]);
    expect(await findRepeatedPassages(corpus)).toMatchObject([{ words: 40_000 }]);
  });
});

describe.each([
  ['groups', findDuplicates],
  ['pairs', pairsOf],
  ['passages', findRepeatedPassages],
])('%s', (_, find) => {
  test('are none in an empty corpus', async () => {
    expect(await find(await corpusOf([]))).toEqual([]);
  });

  test('report progress, and stop when told to', async () => {
    const corpus = await corpusOf(['oak', 'elm']);
    const onProgress = vi.fn();
    await find(corpus, { onProgress });
    expect(onProgress).toHaveBeenCalledWith(expect.objectContaining({ done: 2, total: 2 }));
    await expect(find(corpus, { signal: AbortSignal.abort('enough') })).rejects.toBe('enough');
  });

  test('refuse a selector that picks nothing', async () => {
    const finding = find(await corpusOf(['oak']), { where: ['label:elm'] });
    await expect(finding).rejects.toMatchObject({ code: 'nothing-selected' });
  });
});

test.each([
  [findDuplicates, { threshold: 0 }],
  [findDuplicates, { threshold: '0.5' }],
  [findDuplicates, { threshold: Number.NaN }],
  [findDuplicates, { shingle: 'words:0' }],
  [findRepeatedPassages, { minWords: 0 }],
  [findRepeatedPassages, { limit: 1.5 }],
])('%o refuses %o', async (find, options) => {
  await expect(find(await corpusOf([]), options)).rejects.toMatchObject({ code: 'invalid-option' });
});
