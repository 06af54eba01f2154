import { expect, test } from 'vitest';
import { sides, times } from '../../test/sides.js';
import { createFilter, indexPages, minePaths } from '../index.js';

const patternsOf = ({ rows }) => rows.map(({ pattern }) => pattern);
const marked = ({ text, highlights }) => highlights.map(({ start, end }) => text.slice(start, end));

test('grows a phrase into the context that most of its pages share', async () => {
  const positives = ['Prevent', 'Prevent', 'Avoid', 'Stop'].map(
    (verb) => `<p>${verb} transaction ID wraparound in time`,
  );
  const negatives = times(4, () => '<p>prevent avoid stop transaction id time');
  const { rows } = await minePaths(...(await sides(positives, negatives)), { top: 1 });
  expect(rows).toMatchObject([{ pattern: 'wraparound', context: 'transaction id wraparound' }]);
  expect(marked(rows[0].example)).toEqual(['wraparound']);
});

test('shows a word in a sentence if there is one', async () => {
  const split = await sides(['<p>comb<p>comb<p>comb', '<p>Use a comb to ring it'], ['use ring']);
  expect((await minePaths(...split)).rows[0].example.text).toBe('Use a comb to ring it');
});

test('cuts a long example around its match', async () => {
  const filler = 'lorem ipsum '.repeat(100);
  const { rows } = await minePaths(...(await sides([`${filler}Needle ${filler}`], [filler])), {
    top: 1,
  });
  expect(rows[0].example.text).toMatch(/^…(\w+ ){10,15}Needle( \w+){10,15}…$/);
  expect(marked(rows[0].example)).toEqual(['Needle']);
});

test('in a long segment, folds only the rows that match near each other', async () => {
  const filler = 'word '.repeat(120);
  const split = await sides(
    times(3, () => `alpha beta ${filler} omega`),
    times(3, () => filler),
  );
  const { rows } = await minePaths(...split);
  const folds = rows.map(({ pattern, foldedUnder }) => [pattern, foldedUnder]);
  expect(folds).toEqual([
    ['alpha', null],
    ['beta', 1],
    ['omega', null],
  ]);
});

test.each([
  [
    'Japanese',
    'h2 # 料金',
    ['<h2>料金の案内</h2><p>駅から近い', '<h2>宿泊の料金</h2><p>駅の案内'],
    ['<h2>駅の案内</h2><p>宿泊の料金', '<p>料金は駅から近い'],
  ],
  [
    'Chinese',
    'h2 # 价格',
    ['<h2>我们的价格</h2><p>欢迎', '<h2>产品价格</h2>'],
    ['<h2>我们的产品</h2><p>价格', '<p>欢迎了解价格'],
  ],
])('mines %s, and filters by what it found', async (_, best, positives, negatives) => {
  const { rows } = await minePaths(...(await sides(positives, negatives)));
  expect(rows[0]).toMatchObject({ pattern: best, positives: 2, negatives: 0 });
  expect(positives.flatMap(createFilter(best)).flatMap(marked)).toEqual(
    times(2, () => best.slice(5)),
  );
});

test('stop words can be replaced, and numbers stay among them', async () => {
  const split = await sides(
    ['the', 'の', '12', 'oak'],
    times(4, () => 'elm'),
  );
  expect(patternsOf(await minePaths(...split))).toEqual(['oak']);
  expect(patternsOf(await minePaths(...split, { stopWords: ['OAK'] }))).toEqual(['the', 'の']);
  expect(patternsOf(await minePaths(...split, { raw: true }))).toEqual(['12', 'oak', 'the', 'の']);
});

test('transparent tags can be replaced', async () => {
  const pages = [['<span>oak</span>'], ['oak']] as const;
  expect(patternsOf(await minePaths(...(await sides(...pages))))).toEqual([]);
  const split = await sides(...pages, { transparentTags: [] });
  expect(patternsOf(await minePaths(...split))).toEqual(['span # oak']);
});

test('noise marks what shuffled labels also reach, the same way each time', async () => {
  const split = await sides(
    times(20, (i) => `signal w${i % 10}`),
    times(20, (i) => `other v${i % 10}`),
  );
  const result = await minePaths(...split, { noise: true, top: 2 });
  expect(result.rows).toMatchObject([
    { pattern: 'signal', noise: false },
    { pattern: 'w0', noise: true },
  ]);
  expect(await minePaths(...split, { noise: true, top: 2 })).toEqual(result);
});

test('noise counts a difference in length alone as chance', async () => {
  const split = await sides(
    times(20, () => 'long '.repeat(40)),
    times(20, () => 'short'),
  );
  expect((await minePaths(...split, { noise: true })).rows).toMatchObject([{ noise: true }]);
});

test('separate pairs tags and words that never meet', async () => {
  const split = await sides(['<h1>elm</h1><p>oak<p>oak<p>oak'], ['<p>elm<p>elm<p>elm<p>elm']);
  const [row] = (await minePaths(...split, { separate: true })).rows;
  expect(row).toMatchObject({ pattern: 'h1 # oak', positives: 0, example: null });
  expect(row.score).toBe(row.halves.tags.score + row.halves.words.score);
});

test('a spent budget is not exact', async () => {
  const split = await sides(['oak elm ash'], ['elm']);
  expect((await minePaths(...split, { budget: 1 })).exact).toBe(false);
});

test('reports progress, and stops when told to', async () => {
  const controller = new AbortController();
  const onProgress = ({ phase }) => controller.abort(new Error(`stopped ${phase}`));
  const mining = minePaths(...(await sides(['oak'], ['elm'])), {
    signal: controller.signal,
    onProgress,
  });
  await expect(mining).rejects.toThrow('stopped Mining');
});

test('deep nesting overflows nothing', async () => {
  const split = await sides([`${'<span><kbd>oak '.repeat(10_000)}`], ['elm']);
  expect(patternsOf(await minePaths(...split))).toEqual(['oak']);
});

test.each([
  [[true, true], {}, 'empty-side', 'No page is negative'],
  [[null, false], {}, 'empty-side', 'No page is positive'],
  [[true], {}, 'invalid-option', '1 labels for 2 pages'],
  [[true, false], { gap: -1 }, 'invalid-option', 'gap must be'],
  [[true, false], { unit: 'site' }, 'invalid-option', 'page or segment'],
  [[true, false], { unit: 'page', separate: true }, 'invalid-option', 'counts segments'],
  [[true, false], { tags: -1, separate: true }, 'invalid-option', 'tags must be'],
])('refuses %j with %j', async (positive, options, code, message) => {
  const mining = minePaths(await indexPages(['oak', 'elm']), { positive }, options);
  await expect(mining).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
});
