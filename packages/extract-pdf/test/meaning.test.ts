import { expect, test } from 'vitest';
import { blocksOf, buildPdf, markdownOf, read, rule, show } from './build-pdf.js';

const BODY = [
  'The river rose in the night, and by morning it had taken the lower',
  'field and much of the lane that runs beside the mill to the church.',
];
const TEXT = BODY.join(' ');
const line = (operators, y = 700) => `BT /R 10 Tf 50 ${y} Td ${operators} ET `;
const shifted = (text, rise) => `/R 7 Tf ${rise} Ts (${text}) Tj 0 Ts /R 10 Tf`;
const textOf = async (pages, options?) => blocksOf(await read(buildPdf(pages, options)));

test('keeps raised and lowered text apart from what is before it', async () => {
  const content = line(`(2) Tj ${shifted(32, 4)} ( of H) Tj ${shifted(2, -2)} (O) Tj`);
  expect(await markdownOf([content])).toBe('2<sup>32</sup> of H<sub>2</sub>O');
  expect((await textOf([content]))[0]).toContain('2^32');
});

test('pairs a footnote with its mark, and leaves a power alone', async () => {
  const content =
    line(`(The flood) Tj ${shifted(2, 4)} ( took 5 km) Tj ${shifted(2, 4)} ( of land.) Tj`) +
    line(`${shifted(2, 4)} ( That of March.) Tj`, 100);
  expect(await markdownOf([content])).toBe(
    'The flood[^2] took 5 km<sup>2</sup> of land.\n\n[^2]: That of March.',
  );
});

test('marks what a rule or a reviewer strikes out, but not what is underlined or crossed', async () => {
  const text = 'BT /F 10 Tf 50 700 Td (Pay 90 80 now) Tj ET ';
  const page =
    '/Annots [<< /Subtype /StrikeOut /Rect [74 697 86 709] /QuadPoints [74 709 86 709 74 697 86 697] >>]';
  expect(await markdownOf([text + rule(74, 703, 86, 703) + rule(92, 698, 104, 698)])).toBe(
    'Pay ~~90~~ 80 now',
  );
  expect(await markdownOf([text + rule(10, 703, 500, 703)])).toBe('Pay 90 80 now');
  expect(await markdownOf([text], { page })).toBe('Pay ~~90~~ 80 now');
});

test('gives Unicode for symbol fonts', async () => {
  const content = line('(50 ) Tj /S 10 Tf (m) Tj /R 10 Tf (m is ) Tj /W 10 Tf (\\376) Tj');
  expect((await textOf([content]))[0].normalize('NFKC')).toBe('50 μm is ☑');
});

test('puts an accent that is drawn apart on its letter', async () => {
  expect(await textOf([line('[(caf\\264) 440 (e noir)] TJ')])).toEqual(['café noir']);
});

test('shows which boxes are ticked, and every choice of a list', async () => {
  const box = (name, state) =>
    `<< /Subtype /Widget /Rect [0 0 9 9] /FT /Btn /T (${name}) /V /${state} /AS /${state} /AP << /N << /Yes 2 0 R >> >> >>`;
  const objects = [
    box('Milk', 'Yes'),
    box('Sugar', 'Off'),
    '<< /Subtype /Widget /Rect [0 0 9 9] /FT /Ch /Ff 2097152 /T (Cake) /Opt [(plum) (seed) (nut)] /V [(plum) (nut)] >>',
  ];
  const all = '[3 0 R 4 0 R 5 0 R]';
  const options = { objects, catalogue: `/AcroForm << /Fields ${all} >>`, page: `/Annots ${all}` };
  expect(await textOf([''], options)).toEqual(['☒ Milk', '☐ Sugar', 'Cake: plum, nut']);
});

test('gives headings levels by their looks and numbers', async () => {
  const headings = [
    ['1 Floods', 16],
    ['1.1 Spring', 10],
    ['1.1.1 March', 10],
    ['Note', 10],
    ['2 Droughts', 16],
  ];
  const content = headings.map(
    ([text, size], i) => show(50, 750 - 80 * i, [text], size, 'B') + show(50, 730 - 80 * i, BODY),
  );
  expect((await markdownOf([content.join('')])).split('\n\n').filter((x) => x !== TEXT)).toEqual([
    '# 1 Floods',
    '## 1.1 Spring',
    '### 1.1.1 March',
    '**Note**',
    '# 2 Droughts',
  ]);
});

test('nests lists, and keeps their numbers', async () => {
  const content =
    show(50, 700, ['3. Pack', '4. Load']) +
    show(70, 676, ['\\225 Sand', '\\225 Sacks']) +
    show(50, 652, ['5. Leave']);
  expect(await markdownOf([content])).toBe('3. Pack\n4. Load\n   - Sand\n   - Sacks\n5. Leave');
});

test('keeps the lines and indents of code', async () => {
  const code = ['if (wet) {', '  stay();', '', '}'];
  expect(await markdownOf([show(50, 750, BODY) + show(50, 700, code, 10, 'F')])).toBe(
    `${TEXT}\n\n\`\`\`\n${code.join('\n')}\n\`\`\``,
  );
});

test('keeps running headers and page numbers out of a sentence', async () => {
  const margins = (number) => show(50, 770, ['Parish notes']) + show(300, 30, [`${number}`]);
  const pages = [
    margins(7) + show(50, 112, [BODY[1], BODY[0]]),
    margins(8) + show(50, 730, [BODY[1], 'It fell at noon.']),
  ];
  expect(await textOf(pages)).toEqual(['Parish notes', `${BODY[1]} ${TEXT} It fell at noon.`]);
});

test('keeps what differs from page to page in a margin', async () => {
  const pages = [1001, 1002].map((n) => show(50, 770, [`Invoice ${n}`]) + show(50, 700, BODY));
  expect(await textOf(pages)).toEqual(['Invoice 1001', TEXT, 'Invoice 1002', TEXT]);
});

test('judges a hyphen by a later page', async () => {
  const pages = [
    show(50, 700, ['They saw the sea-', 'wall fall.']),
    show(50, 700, ['A new sea-wall rose.']),
  ];
  expect((await textOf(pages))[0]).toBe('They saw the sea-wall fall.');
});

test('carries a sentence over every page of a document that is too long to hold', async () => {
  const pages = Array.from(
    { length: 20 },
    () => show(50, 700, [BODY[1]]) + show(50, 660, [BODY[0]]),
  );
  // The first 5,000 or so are laid out together.
  const blanks = Array(4990).fill('');
  expect(await textOf([...blanks, ...pages])).toEqual([BODY[1], ...Array(19).fill(TEXT), BODY[0]]);
});

test.each([90, 180, 270])('reads a page that is shown turned by %i°', async (angle) => {
  const content = ['Oak', 'and', 'elm'].map((word, i) => show(50 + 21 * i, 700, [word])).join('');
  expect(await textOf([content], { page: `/Rotate ${angle}` })).toEqual(['Oak and elm']);
});
