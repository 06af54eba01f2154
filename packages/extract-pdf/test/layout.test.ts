import { expect, test } from 'vitest';
import { faceBracketsInward, restoreEmbeddedPhrases } from '../src/page/direction.js';
import { blocksOf, buildPdf, draw, markdownOf, read } from './build-pdf.js';

const blocks = async (content, options?) => blocksOf(await read(buildPdf([content], options)));
const markdown = (content, options?) => markdownOf([content], options);

const LEFT = [
  'The river rose in the night',
  'and by morning it had taken',
  'the lower field and much of',
  'the lane beside the mill.',
];
const RIGHT = [
  'Nobody in the village could',
  'recall a spring as wet, nor',
  'one in which the geese came',
  'home so early in the year.',
];
const IN_ORDER = [LEFT.join(' '), RIGHT.join(' ')];

test.each([
  ['one after the other', draw(50, 700, LEFT) + draw(300, 700, RIGHT)],
  ['from the right', draw(300, 700, RIGHT) + draw(50, 700, LEFT)],
  [
    'row by row',
    LEFT.map(
      (line, i) => draw(50, 700 - 12 * i, [line]) + draw(300, 700 - 12 * i, [RIGHT[i]]),
    ).join(''),
  ],
  ['on its side', `0 1 -1 0 800 0 cm ${draw(50, 700, LEFT)}${draw(300, 700, RIGHT)}`],
])('reads columns that are drawn %s', async (_, content) => {
  expect(await blocks(content)).toEqual(IN_ORDER);
});

test('keeps a title above columns that are drawn out of order', async () => {
  const title = 'A title that is long enough to span both of the columns';
  expect(
    await blocks(draw(300, 700, RIGHT) + draw(50, 700, LEFT) + draw(50, 750, [title])),
  ).toEqual([title, ...IN_ORDER]);
});

test('keeps the rows of a table together', async () => {
  const rows = [
    ['Oak', '12'],
    ['Elm', '7'],
    ['Ash', '30'],
  ];
  const content = rows.map(
    ([name, count], i) => draw(50, 700 - 20 * i, [name]) + draw(300, 700 - 20 * i, [count]),
  );
  expect(await blocks(content.join(''))).toEqual(['Oak\t12', 'Elm\t7', 'Ash\t30']);
});

test('mends split words, and keeps the hyphens of compounds', async () => {
  const lines = [
    'A well-worn path and an un-',
    'usual gate, also very well-',
    'worn, lead to the quiet non-',
    'English part of the garden.',
  ];
  expect(await blocks(draw(50, 700, lines))).toEqual([
    'A well-worn path and an unusual gate, also very well-worn, lead to the quiet non-English part of the garden.',
  ]);
});

test('finds paragraphs by space and by indent, and headings by size', async () => {
  const indented =
    draw(70, 652, ['Then the rain stopped and']) + draw(50, 640, ['the water fell away.']);
  const content =
    draw(50, 760, ['Floods'], 20) +
    draw(50, 725, ['Spring'], 14) +
    draw(50, 700, LEFT) +
    indented +
    draw(50, 610, RIGHT);
  expect((await markdown(content)).split('\n\n')).toEqual([
    '# Floods',
    '## Spring',
    IN_ORDER[0],
    'Then the rain stopped and the water fell away.',
    IN_ORDER[1],
  ]);
});

test('follows tags for order, headings and tables', async () => {
  const texts = ['Body', 'Tree', 'Age', 'Oak', '90', 'Heading'];
  const content = texts
    .map((text, i) => `/P << /MCID ${i} >> BDC ${draw(50, 700 - 30 * i, [text])} EMC `)
    .join('');
  const element = (role, parent, kids, more = '') =>
    `<< /Type /StructElem /S /${role} /P ${parent} 0 R /Pg 14 0 R /K [${kids}] ${more} >>`;
  const objects = [
    '<< /Type /StructTreeRoot /K [4 0 R] /ParentTree << /Nums [0 [6 0 R 10 0 R 11 0 R 12 0 R 13 0 R 5 0 R]] >> >>',
    element('Document', 3, '5 0 R 6 0 R 7 0 R'),
    element('H2', 4, 5),
    element('P', 4, 0),
    element('Table', 4, '8 0 R 9 0 R'),
    element('TR', 7, '10 0 R 11 0 R'),
    element('TR', 7, '12 0 R 13 0 R'),
    ...[1, 2, 3, 4].map((id) =>
      element(
        id < 3 ? 'TH' : 'TD',
        id < 3 ? 8 : 9,
        id,
        id % 2 ? '/A << /O /Table /ColSpan 2 >>' : '',
      ),
    ),
  ];
  const options = {
    objects,
    catalogue: '/MarkInfo << /Marked true >> /StructTreeRoot 3 0 R',
    page: '/StructParents 0',
  };
  expect(await markdown(content + draw(50, 30, ['Foot']), options)).toBe(
    '## Heading\n\nBody\n\n| Tree |  | Age |\n| --- | --- | --- |\n| Oak |  | 90 |\n\nFoot',
  );
});

test('closes up spaced letters where real spaces part the words', async () => {
  const letters = ['ANNUAL', 'REPORT']
    .map((word) => [...word].map((letter) => `(${letter})`).join(' -500 '))
    .join(' ( ) ');
  expect(await blocks(`BT /F 10 Tf 50 700 Td [${letters}] TJ ET`)).toEqual(['ANNUAL REPORT']);
});

test('turns an English phrase in a Hebrew line back around', () => {
  expect(restoreEmbeddedPhrases('שלום (York New (עולם 12.5')).toBe('שלום (New York) עולם 12.5');
});

test('turns brackets that face outward', () => {
  expect(faceBracketsInward('א )ב( ג [ד]')).toBe('א (ב) ג [ד]');
});
