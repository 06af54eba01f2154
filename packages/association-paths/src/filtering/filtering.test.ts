import { expect, test } from 'vitest';
import { sides, times } from '../../test/sides.js';
import { coverPaths, createFilter, indexPages } from '../index.js';

const textsOf = (page, pattern, options) =>
  createFilter(pattern, options)(page).map(({ text }) => text);

test('gives the full path, the tidied text and where each phrase is', () => {
  expect(createFilter('li # local ~ search')('<div><ul><li>\n Local, then\n\tSEARCH')).toEqual([
    {
      path: 'html body div ul li',
      text: 'Local, then SEARCH',
      highlights: [
        { start: 0, end: 5 },
        { start: 12, end: 18 },
      ],
    },
  ]);
});

test('blocks join inline text, but not across a line break or an inner block', () => {
  const page = '<div>lo<b>cal</b> search<br>here<p>inner</p>after</div>';
  expect(textsOf(page, 'local search here', {})).toEqual([]);
  expect(textsOf(page, 'local search here', { blocks: true })).toEqual(['local search here']);
  expect(textsOf(page, 'here ~ after', { blocks: true })).toEqual([]);
});

test('skips scripts, styles and comments, and lists a text once however many patterns match', () => {
  const page = '<script>oak</script><style>oak</style><!-- oak --><p>oak elm<p>ash<p>fir';
  expect(textsOf(page, 'oak | elm | p # ash', {})).toEqual(['oak elm', 'ash']);
});

test('a filter may name a transparent tag', () => {
  expect(textsOf('<div>oak 1</div><p>oak 2', 'div # oak', {})).toEqual(['oak 1']);
});

test.each([
  ['oak | ', {}, 'it has no word'],
  ['.price # usd', {}, 'needs the classes option'],
  ['oak', { gap: 1.5 }, 'gap must be'],
])('refuses %j with %j', (pattern, options, message) => {
  expect(() => createFilter(pattern, options)).toThrow(message);
});

const courses = times(24, (i) => (i % 2 ? '<h2>Syllabus</h2>' : '<p>Homework is due'));
const others = times(24, (i) => `<p>${i % 2 ? 'My syllabus' : 'Rent is due'}`);

test('covering takes a rule for each kind of positive, and matches unlabelled pages too', async () => {
  const index = await indexPages([...courses, ...others, '<h2>New syllabus', '<p>Old syllabus']);
  const positive = [...courses.map(() => true), ...others.map(() => false), null, null];
  const cover = await coverPaths(index, { positive });
  expect(cover.filter.split(' | ').sort()).toEqual(['h2 # syllabus', 'homework']);
  expect(cover).toMatchObject({
    learning: { positives: 18, negatives: 18 },
    test: { positives: 6, negatives: 6 },
    matched: [...courses.keys(), 48],
    rules: [{ positives: 12, negatives: 0 }, { test: { precision: 1, recall: 1 } }],
  });
  expect((await coverPaths(index, { positive }, { top: 1 })).rules).toHaveLength(1);
});

test('covering learns nothing from the pages kept back', async () => {
  const split = await sides(['oak', 'oak', 'oak', 'elm', 'elm', 'elm'], ['ash', 'oak']);
  const heldOut = [false, false, true, true, true, true, false, true];
  expect((await coverPaths(...split, { heldOut })).rules).toMatchObject([
    {
      pattern: 'oak',
      learning: { precision: 1, recall: 1 },
      test: { positives: 1, negatives: 1, precision: 0.5, recall: 0.25 },
    },
  ]);
});

test('covering prefers precise rules to a broad one that scores better', async () => {
  const positives = times(80, (i) => `<p>broad<p>narrow${i % 2}`);
  const negatives = times(400, (i) => (i % 8 ? '<p>plain' : '<p>broad'));
  const { filter } = await coverPaths(...(await sides(positives, negatives)));
  expect(filter.split(' | ').sort()).toEqual(['narrow0', 'narrow1']);
});

test('covering makes no rule for a single page', async () => {
  const split = await sides(
    times(8, (i) => `w${i}`),
    times(8, () => 'plain'),
  );
  expect(await coverPaths(...split)).toMatchObject({ rules: [], filter: null, matched: [] });
});

test('covering needs pages to test on', async () => {
  const cover = coverPaths(...(await sides(['oak'], others)));
  await expect(cover).rejects.toThrow('There are no positives to test on.');
});
