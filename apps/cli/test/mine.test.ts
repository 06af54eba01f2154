import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sharedFolder } from '@weblode/test-support/folders';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { weblode } from './weblode.js';

const WORKED_EXAMPLE = [
  ['yes', '<h2>local search</h2><p>tour of cities</p>'],
  ['yes', '<h2>local search</h2><p>tour visits cities</p>'],
  ['yes', '<h2>search</h2><p>tour of all cities</p>'],
  ['yes', '<p>local search</p><p>tour</p>'],
  ['no', '<p>local cities</p><p>search</p>'],
  ['no', '<p>cities tour</p><h2>local</h2>'],
  ['no', '<p>search local</p><p>tour guide</p>'],
  ['no', '<p>tour of very old cities</p>'],
].map(([label, html], i) => ({ id: `page${i + 1}`, label, html }));

const SHOP = Array.from({ length: 26 }, (_, i) => ({
  id: `javascript:item${i}`,
  label: i < 12 ? 'sale' : i < 24 ? 'other' : undefined,
  html:
    i < 12 || i === 24
      ? '<nav>Offers</nav><p class="price">Half <b>price</b> today &lt;script&gt;\u001b'
      : `<p class="note">Price for half a day${i === 12 ? '<nav>Offers</nav>' : ''}`,
}));

const lines = (records) => records.map((record) => JSON.stringify(record)).join('\n');
const folder = sharedFolder({ 'example.jsonl': lines(WORKED_EXAMPLE), 'shop.jsonl': lines(SHOP) });
const run = (...args) => weblode(folder.path, args);

beforeAll(async () => {
  expect((await run('import', 'example.jsonl')).code).toBe(0);
  expect((await run('import', 'shop.jsonl', '--db', 'shop.db')).code).toBe(0);
});
afterAll(folder.remove);

describe('the worked example', () => {
  const flags = '--positive label:yes --tags 1 --phrases 2 --words 2 --gap 2 --stop-words of,all';
  const mine = (...more) => run('mine', ...flags.split(' '), ...more);
  const figures = ({ rows }) =>
    rows.map((row) => [row.pattern, row.positives, row.negatives, row.score]);

  test('has seven rows', async () => {
    const result = await mine('--json');
    expect(figures(result)).toEqual([
      ['local search', 3, 0, 548794941],
      ['h2 # search', 3, 0, 548794941],
      ['tour ~ cities', 3, 0, 548794941],
      ['search', 4, 2, 311278124],
      ['tour', 4, 3, 137925381],
      ['visits', 1, 0, 137925381],
      ['h2 # local', 2, 1, 48794941],
    ]);
    expect(result.rows[1]).toMatchObject({
      rank: 2,
      exact: true,
      foldedUnder: 1,
      selector: 'h2',
      example: { id: 'page1', text: 'local search', highlights: [{ start: 6, end: 12 }] },
    });
    expect(result.stderr).toContain('warning: Only 4 pages are positive');
  });

  test('with a wider gap', async () => {
    expect(figures(await mine('--json', '--gap', '3'))[3]).toEqual([
      'tour ~ cities',
      3,
      1,
      188721876,
    ]);
  });

  test('by segment', async () => {
    expect(figures(await mine('--json', '--unit', 'segment')).slice(0, 4)).toEqual([
      ['local search', 3, 0, 212896627],
      ['h2 # search', 3, 0, 212896627],
      ['tour ~ cities', 3, 0, 212896627],
      ['visits', 1, 0, 63458299],
    ]);
  });

  test('as a table', async () => {
    const { stdout, stderr } = await mine();
    expect(stdout.split('\n')).toEqual([
      '   pattern        4 positive         4 negative          gain',
      '1  local search   ████████░░ 3  75%  ░░░░░░░░░░ 0   0%  0.549',
      '     [local search]  page1',
      '     also h2 # search, search, h2 # local',
      '2  tour ~ cities  ████████░░ 3  75%  ░░░░░░░░░░ 0   0%  0.549',
      '     [tour] of [cities]  page1',
      '     also tour, visits',
      '',
      '',
    ]);
    expect(stderr).toContain("To see the matches: weblode filter 'local search' --gap 2\n");
  });

  test('as CSV', async () => {
    expect((await mine('--csv', '--top', '1')).stdout).toBe(
      'rank,pattern,score,positives,negatives,exact,foldedUnder,example,exampleId,context,selector\r\n' +
        '1,local search,548794941,3,0,true,,local search,page1,,\r\n',
    );
  });

  test('cut short', async () => {
    const { code, rows, stderr } = await mine('--json', '--budget', '1', '--phrases', 'inf');
    expect([code, rows[0].exact]).toEqual([0, false]);
    expect(stderr).toContain('Not exact: the work budget ran out');
  });

  test('filtered', async () => {
    const { stdout, stderr } = await run('filter', 'h2 # local');
    expect(stdout).toBe(
      'page1\n  h2  [local] search\npage2\n  h2  [local] search\npage6\n  h2  [local]\n',
    );
    expect(stderr).toBe('3 texts on 3 of 8 pages.\nBy label: no 1 of 4, yes 2 of 4.\n');
  });

  test('by keyword, which is hidden', async () => {
    const { rows, stderr } = await run(
      'mine',
      '--keyword',
      'visit',
      '--against',
      'guide',
      '--json',
    );
    expect(rows.map(({ pattern }) => pattern).join(' ')).toMatch(/^(?!.*(visit|guide)).*cities/);
    expect(stderr).toContain('Compared 1 page ("visit") with 1 ("guide").\nHid guide, visits.\n');
  });
});

describe('a shop', () => {
  const sides = ['--db', 'shop.db', '--positive', 'label:sale', '--negative', 'label:other'];

  test('filter finds what mine counted, given the same flags', async () => {
    const flags = ['--classes', '--blocks', '--json'];
    const { rows } = await run('mine', ...sides, ...flags, '--raw', '--top', '50');
    const row = rows.find(({ pattern }) => pattern === '.price # half');
    expect(row).toMatchObject({ positives: 12, negatives: 0 });
    const matches = await run(
      'filter',
      row.pattern,
      '--db',
      'shop.db',
      '--where',
      'label:sale',
      ...flags,
    );
    expect(matches.rows).toHaveLength(12);
    expect(matches.rows[0]).toMatchObject({ id: SHOP[0].id, path: 'html body p .price' });
  });

  test('templates can be hidden from both', async () => {
    const flags = ['--hide-templates', '--json'];
    expect((await run('mine', ...sides, ...flags)).rows).toEqual([]);
    expect((await run('filter', 'offers', '--db', 'shop.db', ...flags)).rows).toEqual([]);
  });

  test('a page cannot put markup in the report, or control codes on the screen', async () => {
    const { stdout } = await run('mine', ...sides, '--noise', '--html', 'report.html');
    expect(stdout).toContain('<[script]>');
    expect(stdout).not.toContain('\u001b');
    const report = readFileSync(join(folder.path, 'report.html'), 'utf8');
    expect(report).toContain('&#60;<mark>script</mark>&#62;');
    expect(report).toContain('<circle');
    expect(report).not.toMatch(/<script|src=|href="(?!#row-)/);
  });

  test('covering tests its rules and labels the rest', async () => {
    await run('import', 'shop.jsonl', '--db', 'cover.db');
    const { stderr } = await run(
      'mine',
      ...sides,
      '--db',
      'cover.db',
      '--cover',
      '--label',
      'sale',
    );
    expect(stderr).toContain(
      'On the 6 pages kept back: precision 100.0%, recall 100.0%.\nLabelled 1 page sale.',
    );
    expect(stderr).toMatch(/To see the matches: weblode filter \S+ --db \S*cover.db\n/);
    const { rows } = await run('export', '--db', 'cover.db', '--json');
    expect(rows.slice(23).map(({ label }) => label)).toEqual(['other', 'sale', null]);
  });
});

test.each([
  ['mine', 2, 'Say which pages to describe'],
  ['mine --keyword tour --positive label:yes', 2, 'not both'],
  ['mine --keyword tour --negative label:no', 2, '--negative needs --positive'],
  ['mine --keyword tour --gap many', 2, 'or inf'],
  ['mine --positive yes', 2, 'is not a selector'],
  ['mine --positive label:maybe', 1, 'No document matches label:maybe'],
  ['mine --positive url:*', 1, 'no negative pages'],
  ['mine --keyword zebra', 1, 'No page holds "zebra"'],
  ['mine --positive url:page1 --cover', 1, 'no positives to test on'],
  ['filter ~', 2, 'Cannot read the pattern "~"'],
])('%s fails in one line', async (line, code, message) => {
  const result = await run(...line.split(' '));
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr.trimEnd()).not.toContain('\n');
});
