import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, test } from 'vitest';
import { collect, newCorpus } from '../../test/corpus.js';
import { importFiles } from '../import/index.js';
import { exportDocuments } from '../index.js';
import { categorizeDocuments, evaluateCategories } from './index.js';

const RECORDS = `id,label,text
t1,food,bake bread dough oven
t2,food,roast onion dough oven
t3,sport,goal match league striker
t4,sport,referee match league season
https://www.cook.example/1,,bread oven dough
https://cook.example/2,,roast onion oven
https://cook.example/3,,striker
https://ball.example/1,,league match goal
https://void.example/,,quarterly tax return
`;

/** `run` takes the names of files for their paths. */
async function setUp(files = {}) {
  const folder = temporaryFolder({ 'records.csv': RECORDS, ...files });
  const corpus = await newCorpus();
  await importFiles(corpus, [join(folder, 'records.csv')]);
  const problems = [];
  const onProblem = ({ outcome, message }) => problems.push(`${outcome}: ${message}`);
  const run = (options = {}, paths = {}, job = categorizeDocuments) => {
    const resolved = Object.entries(paths).map(([option, name]) => [option, join(folder, name)]);
    return job(corpus, { ...options, ...Object.fromEntries(resolved), onProblem });
  };
  const stored = async (field) => (await collect(exportDocuments(corpus))).map((row) => row[field]);
  return { folder, problems, run, stored };
}

const categoriesOf = ({ rows }) => rows.map(({ category }) => category);
const LABELLED = [null, null, null, null];

test('stores a category for each unlabelled document, and leaves labels alone', async () => {
  const { run, stored } = await setUp();
  const labels = await stored('label');
  const expected = ['food', 'food', 'sport', 'sport', null];
  expect(categoriesOf(await run({ minConfidence: 0.2 }))).toEqual(expected);
  expect(await stored('category')).toEqual([...LABELLED, ...expected]);
  expect(await stored('label')).toEqual(labels);
});

test('a selector narrows what is categorised, and not the labelled examples', async () => {
  const { run } = await setUp();
  expect(categoriesOf(await run({ where: ['url:*ball*'] }))).toEqual(['sport']);
});

test('by site, the pages of a host outvote one of their own', async () => {
  const { run, stored } = await setUp();
  const { rows } = await run({ by: 'site', minConfidence: 0.2 });
  expect(rows).toMatchObject([
    { id: 'cook.example', category: 'food', pages: 3 },
    { id: 'ball.example', category: 'sport', pages: 1 },
    { id: 'void.example', category: null, confidence: 0 },
  ]);
  expect(await stored('category')).toEqual([...LABELLED, 'food', 'food', 'food', 'sport', null]);
});

test('shares out every visit: repeated, labelled and failed ones too', async () => {
  const log = 'user;url\nu1;cook.example/2\nu1;cook.example/2\nu1;t3\nu2;ball.example/1\nu1;???\n';
  const { run, problems } = await setUp({ log });
  expect((await run({}, { visits: 'log' })).visits).toEqual([
    { visitor: 'u1', category: 'food', visits: 2, share: 0.5 },
    { visitor: 'u1', category: 'sport', visits: 1, share: 0.25 },
    { visitor: 'u1', category: null, visits: 1, share: 0.25 },
    { visitor: 'u2', category: 'sport', visits: 1, share: 1 },
  ]);
  expect(problems).toEqual([expect.stringMatching(/^failed: .*line 6: \?\?\?: not a URL/)]);
});

test('a file of labels may name files beside it, and replaces the stored ones', async () => {
  const { run, problems, stored } = await setUp({
    list: 'label,id\nmoney,a.txt\nplay,t3\nplay,missing.txt\nmoney,t3',
    'a.txt': 'tax return',
  });
  const result = await run({ minConfidence: 0.2 }, { teachers: 'list' });
  expect(categoriesOf(result)).toEqual([null, null, 'play', 'play', 'money']);
  expect(problems).toEqual([
    expect.stringMatching(/^failed: .*line 4: missing.txt/),
    expect.stringMatching(/^failed: .*line 5: t3 is already an example of "play"/),
    expect.stringMatching(/^warning: .*line 3: t3 was labelled "sport"/),
  ]);
  expect((await stored('label')).filter(Boolean)).toEqual([
    'food',
    'food',
    'play',
    'sport',
    'money',
  ]);
});

test.each([
  [/only one category, "a"/, 'label,id\na,t1\na,t2'],
  [/Every example of "b" failed/, 'label,id\na,t1\nb,gone.html'],
  [/lists nothing/, 'label,id\n'],
])('refuses a file of labels, and changes nothing: %s', async (message, list) => {
  const { run, stored } = await setUp({ list });
  const labels = await stored('label');
  await expect(run({}, { teachers: 'list' })).rejects.toThrow(message);
  expect(await stored('label')).toEqual(labels);
});

test.each(['model.json', 'model.json.gz'])('%s answers as it did when saved', async (name) => {
  const { run } = await setUp();
  const { rows } = await run({ method: 'nearest', reasons: 1 }, { save: name });
  expect((await run({ reasons: 1 }, { model: name })).rows).toEqual(rows);
  await expect(run({ bits: 1 }, { model: name })).rejects.toThrow(/bits is 8, not 1/);
});

test('a model from a newer release is refused', async () => {
  const { run, folder } = await setUp();
  await run({}, { save: 'model' });
  const path = join(folder, 'model');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), version: 99 }));
  await expect(run({}, { model: 'model' })).rejects.toMatchObject({ code: 'newer-format' });
  await expect(run({}, { model: 'records.csv' })).rejects.toThrow(
    /records.csv: This is not a saved/,
  );
});

test('an evaluation stores no category', async () => {
  const { run, stored } = await setUp();
  expect(await run({}, {}, evaluateCategories)).toMatchObject({ accuracy: 1, tested: 4 });
  expect((await stored('category')).filter(Boolean)).toEqual([]);
});

test.each(['Food', 'food.', 'ｆｏｏｄ', 'fóod'])(
  'warns that %s is not the label food',
  async (name) => {
    const { run, problems } = await setUp({ 't.csv': `label,id\nfood,t1\n${name},t2\nsport,t3` });
    await run({}, { teachers: 't.csv' });
    expect(problems[0]).toContain(`line 3: "${name}" and "food" count as two categories.`);
  },
);
