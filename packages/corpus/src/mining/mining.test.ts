import { join } from 'node:path';
import { expect, test } from 'vitest';
import { collect, corpusOfFiles } from '../../test/corpus.js';
import { describeGroups } from '../survey/patterns.js';
import { cover, filter, mine } from './index.js';

const SECTIONS = {
  api: '<h2>Parameters</h2><p>The triggers return news',
  blog: '<h2>News</h2><p>The parameters have changed',
  shop: '<h2>Basket</h2><p>The news has parameters',
};

async function site() {
  const names = Object.keys(SECTIONS).flatMap((section) =>
    [1, 2, 3].map((i) => `${section}/${i}.html`),
  );
  const files = names.map((name) => [name, SECTIONS[name.split('/')[0]]]);
  const { corpus, folder } = await corpusOfFiles(Object.fromEntries(files));
  const idsOf = (section) => [1, 2, 3].map((i) => join(folder, section, `${i}.html`));
  return { corpus, idsOf };
}

test('compares within the selection, and reports in plain data', async () => {
  const { corpus, idsOf } = await site();
  const report = await mine(corpus, { positive: 'url:*/shop/*', where: ['url:*/1.html'], top: 1 });
  expect(report).toMatchObject({
    sides: { positive: 'url:*/shop/*', negative: 'the rest' },
    pages: { positives: 1, negatives: 2 },
    weightless: null,
    rows: [{ pattern: 'basket', exact: true, example: { id: idsOf('shop')[0] } }],
  });
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
});

test('a word selector hides its word and balances lengths, as a keyword does', async () => {
  const { corpus } = await site();
  const report = await mine(corpus, { positive: 'word:trig*', hide: ['return'], top: 1 });
  expect(report).toMatchObject({
    hiddenWords: ['triggers', 'return'],
    weightless: 0,
    rows: [{ pattern: 'h2 # parameters' }],
  });
  expect((await mine(corpus, { keyword: 'trigger', balance: false })).weightless).toBeNull();
});

test('sides with no lengths in common are mined unbalanced, with a warning', async () => {
  const { corpus } = await corpusOfFiles({
    'a.txt': `reverb ${'hall '.repeat(40)}`,
    'b.txt': 'dry',
  });
  const { rows, warnings } = await mine(corpus, { keyword: 'reverb' });
  expect(rows).toMatchObject([{ pattern: 'hall' }]);
  expect(warnings.at(-1)).toContain('lengths are not balanced');
});

test('uses the stop words of the languages in the corpus', async () => {
  const { corpus } = await corpusOfFiles({
    'a.txt': 'Der Hund und die Katze sind nicht im Garten, weil es heute den ganzen Tag regnet.',
    'b.txt': 'Morgen scheint überall Sonne, deshalb fahren viele Familien gerne ans Meer.',
  });
  const patterns = (await mine(corpus, { positive: 'url:*/a.txt' })).rows.map((row) => row.pattern);
  expect(patterns).toContain('hund');
  expect(patterns).not.toContain('und');
});

test('marks out each group against the others, without folded rows', async () => {
  const { corpus, idsOf } = await site();
  const groups = ['api', 'blog', 'none'].map((name) => ({ name, ids: idsOf(name) }));
  const sample = Object.keys(SECTIONS).flatMap((name) => idsOf(name));
  const described = await describeGroups(corpus, groups, sample, {});
  const [api, blog, none] = described.map(({ patterns }) => patterns);
  const best = ({ rows }) => rows.slice(0, 2).map(({ pattern }) => pattern);
  expect(api).toMatchObject({ positives: 3, negatives: 6, exact: true });
  expect(best(api)).toEqual(['return', 'h2 # parameters']);
  expect(best(blog)).toEqual(['changed', 'h2 # news']);
  expect(none).toMatchObject({ positives: 0, rows: [] });
});

test('covering tests on the pages that a selector picks, and labels only when asked', async () => {
  const { corpus } = await site();
  const report = await cover(corpus, { positive: 'url:*/shop/*', test: 'url:*/3.html' });
  expect(report).toMatchObject({
    filter: 'basket',
    test: { positives: 1, negatives: 2 },
    unlabelledMatches: 3,
  });
  expect(await corpus.store.documents.count({ labelled: true })).toBe(0);
});

test('a filter stops when told to', async () => {
  const { corpus } = await site();
  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error('stopped'));
  const matches = filter(corpus, 'news', { signal: controller.signal, onProgress });
  await expect(collect(matches)).rejects.toThrow('stopped');
});

test.each([{}, { positive: 'url:*', keyword: 'news' }, { keyword: 'news', negative: 'url:*' }])(
  'refuses the sides %j',
  async (options) => {
    await expect(mine((await site()).corpus, options)).rejects.toMatchObject({
      code: 'invalid-option',
    });
  },
);
