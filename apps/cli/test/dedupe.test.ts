import { sharedFolder, temporaryFolder } from '@weblode/test-support/folders';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { weblode } from './weblode.js';

const run = (prefix, count) => Array.from({ length: count }, (_, i) => `${prefix}${i}`).join(' ');
const notice = run('Term', 24);
const records = [
  { id: 'original', text: run('w', 42), label: 'old' },
  { id: '=copy', text: `${run('W', 42)}!` },
  { id: 'shortened', text: run('w', 38), label: 'old' },
  { id: 'oak', text: `${run('oak', 60)}. ${notice}` },
  { id: 'elm', text: `${notice}. ${run('elm', 60)}` },
];

const folder = sharedFolder({
  'records.jsonl': records.map((row) => JSON.stringify(row)).join('\n'),
});
const dedupe = (...flags) => weblode(folder.path, ['dedupe', ...flags]);

beforeAll(async () => {
  expect((await weblode(folder.path, ['import', 'records.jsonl'])).code).toBe(0);
});
afterAll(folder.remove);

test('lists each group under the document to keep', async () => {
  expect(await dedupe()).toMatchObject({
    code: 0,
    stdout: 'keep   original\n1.000  =copy\n0.900  shortened\n\n',
    stderr: '2 duplicates in 1 group among 5 documents.\n',
  });
});

test('takes a threshold, a shingle and selectors', async () => {
  expect((await dedupe('--json', '--threshold', '1')).rows).toEqual([
    { keep: 'original', duplicates: ['=copy'], similarities: [1] },
  ]);
  expect((await dedupe('--json', '--shingle', 'words:1', '--where', 'label:old')).rows).toEqual([
    { keep: 'original', duplicates: ['shortened'], similarities: [38 / 42] },
  ]);
});

test('lists pairs, with ids that a spreadsheet will not run', async () => {
  expect((await dedupe('--pairs', '--csv')).stdout.split('\r\n')).toEqual([
    'a,b,similarity',
    "'=copy,original,1",
    'original,shortened,0.9',
    "'=copy,shortened,0.9",
    '',
  ]);
});

test('compares main content, and with --whole-page the template too', async () => {
  const page = (site, story) => {
    const menu = run(site, 300).replace(/\w+/g, '<li><a href="/$&">$&</a></li>');
    return `<title>${story}</title><nav><ul>${menu}</ul></nav>
      <article><h1>${story}</h1><p>${run(story, 20)}.</p></article>`;
  };
  const pages = temporaryFolder({
    'a.html': page('coast', 'ferry'),
    'mirror.html': page('inland', 'ferry'),
    'neighbour.html': page('coast', 'wall'),
  });
  const rowsOf = async (...args) => (await weblode(pages, [...args, '--json'])).rows;
  for (const name of ['a', 'mirror', 'neighbour']) await weblode(pages, ['add', `${name}.html`]);
  const [mirror, neighbour] = ['mirror', 'neighbour'].map((it) =>
    expect.stringContaining(`${it}.html`),
  );
  expect(await rowsOf('dedupe', '--whole-page')).toMatchObject([{ duplicates: [neighbour] }]);
  expect(await rowsOf('dedupe')).toMatchObject([{ duplicates: [mirror], similarities: [1] }]);
  expect(await rowsOf('export', '--where', 'is:duplicate')).toMatchObject([{ id: mirror }]);
});

test('lists passages', async () => {
  expect((await dedupe('--passages', '--json')).rows).toEqual([
    { text: run('w', 38), words: 38, documents: ['original', '=copy', 'shortened'] },
    { text: notice, words: 24, documents: ['oak', 'elm'] },
  ]);
  expect((await dedupe('--passages', '--min-words', '40')).stdout).toBe(
    `42 words in 2 documents\n  ${run('w', 42)}\n  original\n  =copy\n\n`,
  );
});

test.each([
  [['--threshold', '80'], 'from 0.01 to 1'],
  [['--shingle', 'lines:2'], 'words:N or chars:N'],
  [['--pairs', '--passages'], 'not both'],
  [['--min-words', '5'], 'needs --passages'],
])('refuses %j as wrong usage', async (flags, cause) => {
  expect(await dedupe(...flags)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('fails where there is no database', async () => {
  const { code, stderr } = await weblode(temporaryFolder(), ['dedupe']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('no database')]);
});
