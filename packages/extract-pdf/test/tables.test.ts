import { formatDocument } from '@weblode/extract-core';
import { expect, test } from 'vitest';
import { buildPdf, markdownOf, randomBelow, read, rule, show } from './build-pdf.js';

const XS = [50, 200, 300, 400];
const TREES = [
  ['Tree', 'Height', 'Age'],
  ['Old oak', '31', '412'],
  ['Elm', '', '90'],
  ['Ash', '18', '75'],
];
const pipes = ([head, ...rows]) =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
const cells = (rows, y = 700, step = 20) =>
  rows
    .flatMap((row, r) => row.map((text, c) => show(XS[c] + 5, y - r * step, text.split('\n'))))
    .join('');
const levels = (count, y = 700, step = 20) =>
  Array.from({ length: count + 1 }, (_, r) => rule(50, y + 14 - r * step, 400, y + 14 - r * step));
const grid = (count, y = 700, step = 20) =>
  [...levels(count, y, step), ...XS.map((x) => rule(x, y + 14, x, y + 14 - count * step))].join('');
const PROSE = ['The survey went on through the whole of the winter and well into', 'the spring.'];

test.each([
  ['a grid', grid(4) + cells(TREES)],
  ['level rules', levels(4).join('') + cells(TREES)],
  ['no rules', cells(TREES)],
  ['shading', `0.9 g 50 694 350 20 re 50 654 350 20 re f 0 g ${cells(TREES)}`],
  ['its page on its side', `0 1 -1 0 800 0 cm ${grid(4, 500)}${cells(TREES, 500)}`],
  [
    'its columns drawn in turn',
    [0, 1, 2].map((c) => cells(TREES.map((row) => row.map((x, i) => (i === c ? x : ''))))).join(''),
  ],
])('reads a table with %s, and keeps its empty cell', async (_, content) => {
  expect(await markdownOf([content])).toBe(pipes(TREES));
});

test('ends a table at its caption and at the prose around it', async () => {
  const content =
    show(50, 770, PROSE) + show(50, 720, ['Table 1: Trees']) + cells(TREES) + show(50, 620, PROSE);
  expect((await markdownOf([content])).split('\n\n')).toEqual([
    PROSE.join(' '),
    'Table 1: Trees',
    pipes(TREES),
    PROSE.join(' '),
  ]);
});

test.each([
  ['ruled', grid(4, 700, 30)],
  ['unruled', ''],
])('keeps a wrapped cell whole in a %s table', async (_, rules) => {
  const rows = [
    ['Tree', 'Grows in', 'Age'],
    ['Oak of the\nNorth Wood', 'Heavy clay and\nwet loam', '412'],
    ['Elm', 'Hedges of the\nLow Weald', '90'],
    ['Ash', 'Chalk', '75'],
  ];
  expect(await markdownOf([rules + cells(rows, 700, 30)])).toBe(
    pipes(rows.map((row) => row.map((text) => text.replace('\n', ' ')))),
  );
});

test('parts rows at blank lines, where only groups of them are ruled', async () => {
  const rows = [
    ['Tree', 'Soil', 'Use'],
    ['Oak', 'Clay', 'Ships'],
    ['Elm', 'Loam', 'Pipes'],
    ['Ash', 'Chalk', 'Oars'],
    ['Yew', 'Lime', 'Bows'],
  ];
  const rules = [
    ...[714, 690, 642, 594].map((y) => rule(50, y, 400, y)),
    ...XS.map((x) => rule(x, 714, x, 594)),
  ];
  expect(await markdownOf([rules.join('') + cells(rows, 700, 24)])).toBe(pipes(rows));
});

test('spans cells where rules are left out', async () => {
  const rules = [
    ...[714, 674, 654, 634].map((y) => rule(50, y, 400, y)),
    rule(200, 694, 400, 694),
    ...[50, 200, 400].map((x) => rule(x, 714, x, 634)),
    rule(300, 694, 300, 634),
  ];
  const header = show(55, 690, ['Tree']) + show(290, 700, ['Size']);
  const content =
    rules.join('') + header + cells([['', 'Height', 'Girth'], TREES[1], TREES[3]], 680);
  const xhtml = formatDocument(await read(buildPdf([content])), 'xhtml').replace(/[\n\t]/g, '');
  expect(xhtml).toContain(
    '<tr><th rowspan="2">Tree</th><th colspan="2">Size</th></tr><tr><th>Height</th><th>Girth</th></tr>',
  );
});

test('joins a table that goes on over a page, without its repeated header', async () => {
  const more = [TREES[0], ['Yew', '12', '900'], ['Fir', '40', '60']];
  expect(await markdownOf([grid(4, 120) + cells(TREES, 120), grid(3) + cells(more)])).toBe(
    pipes([...TREES, ...more.slice(1)]),
  );
});

test.each([
  [
    'contents',
    cells(['Roots', 'Trunks', 'Leaves', 'Seeds'].map((title, i) => [title, '', `${3 + 4 * i}`])),
  ],
  [
    'a chart',
    `${grid(4)} 55 640 m 150 700 l 250 650 l 390 705 l S ${cells([
      ['40', '', '8'],
      ['30', '', '6'],
      ['20', '', '4'],
    ])}`,
  ],
  [
    'code',
    show(50, 750, PROSE) +
      show(50, 700, ['int     height;', 'long    age;', 'char    name;'], 10, 'F'),
  ],
])('does not take %s for a table', async (_, content) => {
  expect(await markdownOf([content])).not.toContain('|');
});

test('reads back random tables of numbers', async () => {
  const random = randomBelow(1);
  for (let round = 0; round < 30; round++) {
    const body = Array.from({ length: 3 + random(12) }, (_, r) => {
      const values = [`${random(9999)}`, `${random(99)}.${random(9)}`];
      if (r > 1 && random(4) === 0) values[random(2)] = '';
      return [`Plot ${'ABCDEF'[random(6)]}`, ...values];
    });
    const rows = [TREES[0], ...body];
    const step = 17 + random(8);
    const rules = [grid(rows.length, 700, step), levels(rows.length, 700, step).join(''), ''];
    expect(await markdownOf([rules[round % 3] + cells(rows, 700, step)])).toBe(pipes(rows));
  }
});

test('reads roomy rows that are ruled off, and a sign from a larger font', async () => {
  const content = levels(4, 700, 42).join('') + cells(TREES, 700, 42) + show(205, 616, ['-'], 14);
  expect(await markdownOf([content])).toBe(pipes(TREES.with(2, ['Elm', '-', '90'])));
});

test('parts headings that are only a space apart', async () => {
  const header = show(55, 720, ['Tree']) + show(205, 720, ['Height of the trunk m Age']);
  const rows = TREES.slice(1).map((row, r) =>
    row.map((text, c) => show([55, 205, 300.6][c], 700 - 20 * r, [text])).join(''),
  );
  expect(await markdownOf([header + rows.join('')])).toBe(
    pipes(TREES.with(0, ['Tree', 'Height of the trunk m', 'Age'])),
  );
});

test('makes one row of headings that wrap and stand at different heights', async () => {
  const header =
    show(55, 720, ['Tree']) +
    show(205, 732, ['Height', 'of the', 'trunk']) +
    show(305, 726, ['Age in', 'years']);
  const content =
    [746, 702, 636].map((y) => rule(50, y, 400, y)).join('') + header + cells(TREES.slice(1), 688);
  expect(await markdownOf([content])).toBe(
    pipes(TREES.with(0, ['Tree', 'Height of the trunk', 'Age in years'])),
  );
});

test.each([
  ['a log', ['==81==', '==81==', '==81==']],
  ['numbered questions', ['2.1.', '2.2.', '2.3.']],
])('sees no table in %s', async (_, starts) => {
  const rows = starts.map((start, i) => [start, ['Open', 'Read', 'Close'][i]]);
  expect(await markdownOf([levels(3).join('') + cells(rows)])).not.toContain('|');
});

test('leaves a caption with a gap after its number out of the header', async () => {
  const content = cells([['Table 1.', 'Trees of the wood'], ...TREES]);
  expect(await markdownOf([content])).toBe(`Table 1. Trees of the wood\n\n${pipes(TREES)}`);
});

test('starts a row after a bold header, and goes on through a crowded one', async () => {
  const rows = [
    ['Field', 'Meaning'],
    ['low', 'the first bits of it'],
    ['sequence', 'the next bits'],
    ['node', 'the last bits'],
    ['mid', 'the rest'],
  ];
  const content = rows.flatMap((row, r) =>
    row.map((text, c) => show([55, 105][c], 700 - 13 * r, [text], 10, r > 0 ? 'R' : 'B')),
  );
  expect(await markdownOf([content.join('')])).toBe(pipes(rows));
});

test('shares columns evenly among headings whose subheadings repeat', async () => {
  const rows = [
    ['', 'Men', '', 'Women', ''],
    ['', 'All', 'New', 'All', 'New'],
    ['Oak', '31', '12', '40', '9'],
    ['Elm', '18', '75', '22', '6'],
  ];
  const content = rows.flatMap((row, r) =>
    row.map((text, c) => show(55 + 80 * c, 700 - 14 * r, [text])),
  );
  const xhtml = formatDocument(await read(buildPdf([content.join('')])), 'xhtml');
  expect(xhtml.match(/colspan="2">\w+/g)).toEqual(['colspan="2">Men', 'colspan="2">Women']);
});

test('keeps the rows and columns of cells that are centred beside wrapped ones', async () => {
  const rows = [
    ['A-59', ['north', 'pier'], 'Hull'],
    ['X-62', ['outer', 'buoy'], 'Dover'],
    ['C-50', ['old', 'slip'], 'Leith'],
  ];
  const drawn = rows.map(([berth, place, port], i) => {
    const y = 680 - 27 * i;
    return show(50, y, [berth]) + show(130, y + 6, place) + show(210, y, [port]);
  });
  const head = ['Berth', 'Place', 'Port'].map((text, i) => show(50 + 80 * i, 705, [text], 10, 'B'));
  const lines = (await markdownOf([head.join('') + drawn.join('')])).split('\n');
  expect(lines.slice(2)).toEqual(
    rows.map(([berth, place, port]) => `| ${berth} | ${place.join(' ')} | ${port} |`),
  );
});
