// What the typesetters of papers, manuals and slides do.
import { expect, test } from 'vitest';
import { draw, markdownOf, rule, show } from './build-pdf.js';

const BODY = [
  'The harbour was dredged in the spring, and by the summer the larger',
  'ferries could come in at any state of the tide. Traffic doubled in a',
  'year, and the board began to plan a second pier on the northern side',
  'of the bay, where the water is deeper and better sheltered.',
];
const TEXT = BODY.join(' ');
const body = (y = 700) => show(50, y, BODY);
const blocksOf = async (pages) => (await markdownOf(pages)).split('\n\n');
/** Each cell is drawn at its column's place. */
const grid = (y, xs, rows, font = 'R') =>
  rows
    .flatMap((row, r) => row.map((cell, c) => show(xs[c], y - 14 * r, [cell], 10, font)))
    .join('');
/** A first line, and then lines that are indented. */
const entry = (y, [first, ...rest]) => show(50, y, [first]) + show(65, y - 12, rest);

test.each([
  ['a space of no width', '-2.9 Tw (Howev er) Tj', 'However'],
  ['spacing in place of spaces', '(ho) Tj 2.8 Tc (wab) Tj 0 Tc [280 (ook)] TJ', 'how a book'],
  ['a word that is spaced out', '(the ) Tj 2.8 Tc (TITLE) Tj', 'the TITLE'],
  ['a narrow space', '-1 Tw (of just) Tj', 'of just'],
])('parts words as they are seen, with %s', async (_, shown, text) => {
  expect(await markdownOf([`BT /R 10 Tf 50 700 Td ${shown} ET`])).toBe(text);
});

test('sees no space beside an accent that is set apart from its letter', async () => {
  const page = 'BT /R 10 Tf 50 700 Td (Forn) Tj 22 0 Td (\\264) Tj -1.4 0 Td (es) Tj ET';
  expect(await markdownOf([page])).toBe('Fornés');
});

test("reads TeX's large signs", async () => {
  expect(await markdownOf([show(50, 700, ['XZ'], 10, 'X')])).toBe('∑∫');
});

test.each([
  ['statically-', 'typed', 'statically-typed'],
  [
    'conflict-res-',
    'olution, or conflict-resolution',
    'conflict-resolution, or conflict-resolution',
  ],
  ['state-of-', 'the-art', 'state-of-the-art'],
  ['https:', '//example.org/a', 'https://example.org/a'],
  ['https://lists.', 'example.org/', 'https://lists.example.org/'],
  ['https://example.org.', 'Then more', 'https://example.org. Then more'],
])('joins "%s" at the end of a line to "%s"', async (end, start, joined) => {
  const page = show(50, 700, [`This line is a long one and it ends in ${end}`, start]);
  expect(await markdownOf([page])).toContain(`in ${joined}`);
});

test('judges a hyphen by a spelling that comes hundreds of pages later', async () => {
  const first = show(50, 700, ['They were asked to co-', 'operate.']);
  const pages = [first, ...Array(300).fill(''), show(50, 700, ['They did co-operate.'])];
  expect(await markdownOf(pages)).toContain('asked to co-operate.');
});

test('goes on with a sentence through a line that is mostly in small capitals', async () => {
  const small = 'BT /R 10 Tf 50 688 Td (below in ) Tj /R 9 Tf (THE CHAPTER ON TIDES.) Tj ET';
  expect(
    await markdownOf([show(50, 700, ['The reason for this odd delay is given']) + small]),
  ).toBe('The reason for this odd delay is given below in THE CHAPTER ON TIDES.');
});

test('gives each entry of a bibliography with hanging indents a paragraph', async () => {
  const entries = [
    [
      'Adams B (2001). The tides of the northern bays and their',
      'causes. Harbour Press, Leith and Aberdeen, Scotland.',
    ],
    ['Brown C (1999). Dredging for beginners. Harbour Press.', 'Leith.'],
    ['Clark D (2010). Ferries, piers and the people who work', 'on them. Harbour Press.'],
  ];
  const page = entries.map((lines, i) => entry(700 - 24 * i, lines)).join('');
  expect(await blocksOf([page])).toEqual(entries.map((lines) => lines.join(' ')));
});

test.each([
  [
    'a bibliography between rules',
    `${rule(50, 612, 400, 612)}${rule(50, 566, 400, 566)}${grid(
      600,
      [50, 110],
      [
        ['[Ada01]', 'B. Adams. Tides. Leith, 2001.'],
        ['[Bro99]', 'C. Brown. Dredging. Leith, 1999.'],
        ['[Cla10]', 'D. Clark. Ferries. Leith, 2010.'],
      ],
    )}`,
  ],
  [
    'numbered formulas',
    grid(
      600,
      [150, 190, 230, 400],
      [
        ['a', '=', 'b + 1', '(1)'],
        ['c', '=', 'd + 2', '(2)'],
        ['e', '=', 'f + 3', '(3)'],
      ],
    ),
  ],
  [
    'the axes of two charts',
    grid(
      600,
      [50, 90, 130, 250, 290, 330],
      [
        ['0', '5', '10', '1', '2', '3'],
        ['', 'Days', '', '', 'Boats', ''],
      ],
    ),
  ],
  [
    'contents with many levels',
    grid(
      600,
      [50, 70, 100, 140, 400],
      [
        ['1', 'Tides', '', '', '3'],
        ['', '1.1', 'Spring . . . . . . .', '', '3'],
        ['', '', '1.1.1', 'March . . . . . . .', '4'],
        ['', '1.2', 'Neap . . . . . . .', '', '7'],
        ['', '', '1.2.1', 'June . . . . . . .', '9'],
      ],
    ),
  ],
  [
    'justified words',
    ['needs running twice which', 'never happens when tools', 'called before that point']
      .map((line, i) => `BT /R 10 Tf 14 Tw 50 ${600 - 12 * i} Td (${line}) Tj ET `)
      .join(''),
  ],
])('makes no table of %s', async (_, content) => {
  const markdown = await markdownOf([body() + content]);
  expect(markdown.length).toBeGreaterThan(TEXT.length + 20);
  expect(markdown).not.toContain('| ---');
});

test('shortens leaders whose dots are far apart', async () => {
  const dots = (y) => Array.from({ length: 9 }, (_, i) => show(120 + 16 * i, y, ['.'])).join('');
  const line = (title, i) =>
    show(50, 600 - 20 * i, [title]) + dots(600 - 20 * i) + show(270, 600 - 20 * i, [`${i + 3}`]);
  const markdown = await markdownOf([['Tides', 'Piers', 'Boats'].map(line).join('')]);
  expect(markdown.split(/\n+/)).toEqual(['Tides … 3', 'Piers … 4', 'Boats … 5']);
});

const OUTPUT = [
  '        Mean    Error',
  'Tides    833      461',
  'Piers  -1834     1243',
  'Boats   1587      830',
];

test("takes a program's output for code, even on a page of its own", async () => {
  expect(await markdownOf([body(), draw(50, 700, OUTPUT)])).toContain(
    `\`\`\`\n${OUTPUT.join('\n')}\n\`\`\``,
  );
});

test('takes the same for a table in a typewritten document', async () => {
  expect(await markdownOf([draw(50, 700, OUTPUT)])).toContain('| Piers | -1834 | 1243 |');
});

test('leaves out the numbers beside a listing', async () => {
  const code = ['total = 0', 'for boat in boats', '  total += boat', 'print total'];
  const listing = code.map(
    (line, i) => show(30, 600 - 12 * i, [`${i + 1}`], 6) + draw(50, 600 - 12 * i, [line]),
  );
  expect(await markdownOf([body() + listing.join('')])).toContain(
    `\`\`\`\n${code.join('\n')}\n\`\`\``,
  );
});

test('puts no spaces between the tokens of a listing that is set on a grid', async () => {
  const listing = 'BT /F 10 Tf 50 600 Td [(tides) -190 (.) -190 (tar) -900 (now)] TJ ET';
  expect(await markdownOf([body() + listing])).toContain('```\ntides.tar ');
});

test('keeps a running header out of the table below it', async () => {
  const header = grid(770, [50, 400], [['PORT(1)', 'Harbour Manual']]);
  const table = grid(
    744,
    [50, 250],
    [
      ['Pier', 'Length'],
      ['North', '120'],
      ['South', '80'],
    ],
  );
  const markdown = await markdownOf([header + body(), header + table + body(600)]);
  expect(markdown).toContain('| Pier | Length |\n| --- | --- |');
  expect(markdown.match(/Harbour Manual/g)).toHaveLength(1);
});

test('parts rows that only a repeated cell tells from wrapped lines', async () => {
  const rows = [
    ['Label', 'Model', 'Call'],
    ['plain', 'lm', 'fit one'],
    ['robust', 'lm', 'fit two'],
    ['mixed', 'glm', 'fit three'],
    ['nested', 'glm', 'fit four'],
  ];
  const rules = [611, 597, 569, 540].map((y) => rule(45, y, 300, y)).join('');
  const markdown = await markdownOf([body() + rules + grid(600, [50, 130, 210], rows)]);
  for (const row of rows) expect(markdown).toContain(`| ${row.join(' | ')} |`);
});

test('finds the headings of a card that is nearly all tables', async () => {
  const rows = [
    ['Open the gate of the lock', '12'],
    ['Close the gate of the lock', '15'],
    ['Fill the basin with water', '40'],
  ];
  const part = (title, y) => show(50, y, [title], 10, 'B') + grid(y - 18, [50, 250], rows);
  const markdown = await markdownOf([part('Locks', 700) + part('Basins', 600)]);
  expect(markdown.match(/^#.*/gm)).toEqual(['# Locks', '# Basins']);
});

test('finds the levels of a manual, past its cover and its running titles', async () => {
  const large = (y, text, size = 14) => show(50, y, [text], size, 'B');
  const footer = show(50, 40, ['1.1. Tides']);
  const pages = [
    large(600, 'Harbour Manual', 24) +
      large(500, 'The Harbour Board', 17) +
      large(400, 'Second Edition', 16),
    large(740, 'ONE') + large(710, 'THE WATER') + large(670, '1.1 Tides') + body(650) + footer,
    body() + large(620, '1.2 Currents') + body(600) + footer,
  ];
  const markdown = await markdownOf(pages);
  expect(markdown.match(/^#.*/gm)).toEqual([
    '# Harbour Manual',
    '## THE WATER',
    '### 1.1 Tides',
    '### 1.2 Currents',
  ]);
  expect(markdown.match(/Tides/g)).toHaveLength(1);
});

test('keeps every numbered item of a slide that is shown twice', async () => {
  const items = ['Tides', 'Piers', 'Boats', 'Locks'];
  const slide = items
    .map((item, i) => show(30, 160 - 22 * i, [`${i + 1}`], 6) + show(41, 160 - 22 * i, [item]))
    .join('');
  const list = items.map((item, i) => `${i + 1}. ${item}`).join('\n');
  const title = show(30, 700, ['Outline'], 16, 'B');
  expect((await markdownOf([title + slide, title + slide])).split(list)).toHaveLength(3);
});

test('keeps the list in a footnote with that note', async () => {
  const mark = (size) => `/R ${size} Tf 3 Ts (1) Tj 0 Ts`;
  const page = `${body()}BT /R 10 Tf 50 640 Td (The pier was closed.) Tj ${mark(7)} ET
    BT 50 100 Td ${mark(5)} /R 8 Tf ( There were two reasons:) Tj ET
    ${show(60, 88, ['\\225 The storm.', '\\225 The cost.'], 8)}`;
  expect(await markdownOf([page])).toMatch(
    /closed\.\[\^1\]\n\n\[\^1\]: There were two reasons:\n+ {4}- The storm\.\n {4}- The cost\.$/,
  );
});

test('does not take the number of a section at the top for that of the page', async () => {
  const heading = show(50, 740, ['1'], 14, 'B') + show(72, 740, ['The harbour'], 14, 'B');
  expect(await blocksOf([heading + body()])).toEqual(['# 1 The harbour', TEXT]);
});

test('finds a heading that is left at the foot of a page', async () => {
  const heading = (y, text) => show(50, y, [text], 10, 'B');
  const first = heading(720, 'Piers') + body() + heading(620, 'Ferries') + body(600);
  expect(await blocksOf([first + heading(520, 'Tides'), body(780)])).toContain('# Tides');
});

test('finds subsections that are named for a year, or that start with a short line', async () => {
  const year = show(50, 620, ['1.1 2019'], 10, 'B') + show(50, 600, ['No change']);
  expect(await blocksOf([body() + year])).toEqual([TEXT, '# 1.1 2019', 'No change']);
});

test.each([
  [['Name:______________________ Age ________'], 'Name: _____ Age _____'],
  [
    ['Write to the board of the harbour by e-', 'mail.'],
    'Write to the board of the harbour by e-mail.',
  ],
  [['Licences .......... clxxviii'], 'Licences … clxxviii'],
])('reads %j', async (lines, text) => {
  expect(await markdownOf([show(50, 700, lines)])).toBe(text);
});

test.each([
  ['www.example.com/map', 'http://www.example.com/map'],
  ['ann@example.com', 'mailto:ann@example.com'],
  ['map.pdf', 'map.pdf'],
])('completes the address of a link to %s', async (uri, href) => {
  const page = `/Annots [<< /Subtype /Link /Rect [45 695 99 710] /A << /S /URI /URI (${uri}) >> >>]`;
  expect(await markdownOf([show(50, 700, ['Map'])], { page })).toBe(`[Map](${href})`);
});

test('keeps a link to the words that it covers in the middle of a sentence', async () => {
  const page =
    '/Annots [<< /Subtype /Link /Rect [85 695 107 710] /A << /S /URI /URI (a.pdf) >> >>]';
  expect(await markdownOf([show(50, 700, ['See the map over there'])], { page })).toBe(
    'See the [map](a.pdf) over there',
  );
});

test.each([
  ['blank lines', ['start', '', 'stop']],
  [
    'statements',
    ['tide = height_at(port, noon)', 'print(tide, unit="metres")', 'return tide or None'],
  ],
])('drops the full-size numbers of a listing with %s', async (_, code) => {
  const listing = show(50, 640, ['1', '2', '3']).split('\n');
  const rows = code.map((line, i) => `${listing[i]}\n${line && draw(70, 640 - 12 * i, [line])}`);
  expect(await blocksOf([body() + rows.join('')])).toEqual(
    `${TEXT}\n\n\`\`\`\n${code.join('\n')}\n\`\`\``.split('\n\n'),
  );
});

test('keeps the numbers beside typewritten names', async () => {
  const rows = ['HUP', 'INT', 'QUIT'].map(
    (name, i) => show(50, 640 - 12 * i, [`${i + 1}`]) + draw(90, 640 - 12 * i, [name]),
  );
  expect(await markdownOf([body() + rows.join('')])).toMatch(/1\W+HUP\W+2\W+INT\W+3\W+QUIT/);
});

test('parts the rows of a table whose rules part only groups of them', async () => {
  const groups = [
    ['Port Country'],
    ['Hull England', 'Dover England'],
    ['Brest France', 'Calais France', 'Dieppe France'],
    ['Bergen Norway', 'Oslo Norway'],
  ].map((rows) => rows.map((row, i) => `${row}${'x'.repeat(i)}`.split(' ')));
  let y = 700;
  let page = rule(45, y + 11, 250, y + 11);
  for (const rows of groups) {
    page += grid(y, [50, 150], rows);
    y -= 14 * rows.length + 2;
    page += rule(45, y + 11, 250, y + 11);
  }
  const lines = (await markdownOf([page])).split('\n').toSpliced(1, 1);
  expect(lines).toEqual(groups.flat().map((row) => `| ${row.join(' | ')} |`));
});

test('starts a row at a small letter, if the cell beside it starts afresh', async () => {
  const rows = [
    ['A', 'Append the entry to the end of the log of the harbour'],
    ['D', 'Delete it all'],
    ['d', 'Delete one entry'],
    ['Q', 'Quit at once'],
  ];
  expect(await markdownOf([grid(700, [50, 100], rows)])).toContain(
    '| D | Delete it all |\n| d | Delete one entry |',
  );
});

const numbered = (y, number, title, size, font = 'B') =>
  show(50, y, [number], size, font) +
  show(50 + size * (number.length / 2 + 1), y, [title], size, font);
const headingsOf = async (pages) => (await blocksOf(pages)).filter((text) => text[0] === '#');

test('takes headings that follow each other for no table', async () => {
  const stack = [
    numbered(740, '8', 'Methods', 17),
    numbered(712, '8.1', 'Counting ships', 14),
    numbered(690, '8.1.1', 'Ships at anchor', 12),
  ];
  expect(await headingsOf([stack.join('') + body(665)])).toEqual([
    '# 8 Methods',
    '## 8.1 Counting ships',
    '### 8.1.1 Ships at anchor',
  ]);
});

test('gives a heading the level of its number, whatever its font', async () => {
  const sections = [
    numbered(760, '2', 'Piers', 16) + body(735),
    numbered(660, '2.1', 'North', 13) + body(640),
    numbered(565, '2.2', 'South', 13, 'R') + body(545),
  ];
  expect(await headingsOf([sections.join('')])).toEqual([
    '# 2 Piers',
    '## 2.1 North',
    '## 2.2 South',
  ]);
});

test('takes an author for no heading, but the word over an abstract', async () => {
  const page = [
    show(130, 760, ['On Harbours'], 22, 'B'),
    show(160, 720, ['Harbour Board'], 16, 'B'),
    show(150, 700, ['The Old Customs House', 'Quay Street, Northport']),
    show(170, 650, ['Abstract'], 13, 'B'),
    show(50, 630, ['We dredged the harbour, and this is what came of it.']),
    show(50, 590, ['Dredging'], 16, 'B'),
    body(565),
  ];
  expect((await headingsOf([page.join('')])).map((text) => text.replace(/#+ /, ''))).toEqual([
    'On Harbours',
    'Abstract',
    'Dredging',
  ]);
});

test("takes a manual page's capitals for a heading, though its text starts small", async () => {
  const page =
    show(30, 712, ['NAME'], 11, 'B') + show(50, 700, ['tides - print the times of high water']);
  const rest = show(30, 672, ['SYNOPSIS'], 11, 'B') + show(50, 660, BODY.slice(1));
  expect(await headingsOf([page + rest])).toContain('# SYNOPSIS');
});

test('starts a row at a small letter that is typewritten', async () => {
  const keys = ['Esc', 'n', 'Tab', 'p'];
  const rows = keys.map(
    (key, i) => draw(50, 640 - 14 * i, [key]) + show(100, 640 - 14 * i, [`go to sheet ${i}`]),
  );
  expect(await markdownOf([body() + rows.join('')])).toContain('| `n` | go to sheet 1 |');
});

test('takes a note in the margin out of the sentence that it is drawn in', async () => {
  const note = show(400, 688, ['Soundings were taken', 'by the old pilot.'], 8);
  const page = show(50, 700, BODY.slice(0, 2)) + note + show(50, 676, BODY.slice(2)) + body(630);
  expect(await blocksOf([page])).toEqual([TEXT, TEXT, 'Soundings were taken by the old pilot.']);
});

test.each([
  ['a listing', draw(50, 740, ['pier {', '  north', '}'])],
  ['labels', show(50, 740, ['north pier']) + show(200, 710, ['outer buoy'])],
])('carries a sentence past a figure of %s', async (_, figure) => {
  const caption = show(50, 680, ['Figure 1: The plan']);
  const [start, rest] = [show(50, 200, BODY.slice(0, 2)), show(50, 620, BODY.slice(2))];
  for (const pages of [
    [start, figure + caption + rest],
    [start, figure + caption, rest],
  ]) {
    const blocks = await blocksOf(pages);
    expect([blocks[0], blocks.at(-1)]).toEqual([TEXT, 'Figure 1: The plan']);
  }
});

test('keeps a large title inside the numbered section that it stands in', async () => {
  const sections = [
    numbered(760, '2.1', 'North', 13) + body(740),
    show(50, 660, ['Did You Know'], 18, 'B') + body(635),
    numbered(560, '2.2', 'South', 13) + body(540),
  ];
  expect(await headingsOf([sections.join('')])).toEqual([
    '# 2.1 North',
    '## Did You Know',
    '# 2.2 South',
  ]);
});

test.each(['Chapter 3', 'Capitolo 3'])('joins "%s" to the title below it', async (number) => {
  const page = show(50, 760, [number], 16, 'B') + show(50, 730, ['Piers'], 20, 'B') + body();
  expect(await headingsOf([page])).toEqual([`# ${number} Piers`]);
});
