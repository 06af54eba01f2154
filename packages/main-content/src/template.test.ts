import { parseHtml, visibleText } from '@weblode/html-tree';
import { expect, test } from 'vitest';
import { findBoilerplate, learnTemplate, mainContent, mainText, mayHoldTemplate } from './index.js';

const PLEA =
  'Our guides are written by volunteers, and we would be glad of your help with the next.';
const KNOTS = ['bowline', 'clove hitch', 'reef knot', 'sheet bend', 'cleat hitch', 'figure eight'];

const html = (knot) => `<title>The ${knot}</title><nav><a href=/>Home</a></nav><main><article>
  <p><a href=/>Knots</a> are sorted by use, and this page is the one about the ${knot} and its kin.
  <h1>The ${knot}</h1>
  <p>The ${knot} is among the first knots that a sailor learns, and it holds well in wet rope.
  <h2>Compatibility</h2>
  <p>Tie the ${knot} in natural fibre if you can, since it may slip in the smoother modern lines.
  <p>${PLEA}</article></main>`;
const pages = KNOTS.map((knot) => parseHtml(html(knot)));

test('drops the prose and the breadcrumb that recur, and keeps a heading that recurs', () => {
  const template = JSON.parse(JSON.stringify(learnTemplate(pages)));
  const unseen = parseHtml(html('rolling hitch'));
  expect(mainText(unseen)).toContain(PLEA);
  expect(mayHoldTemplate(mainText(unseen), template)).toBe(true);
  expect(
    mainText(unseen, { template })
      .split('\n')
      .map((line) => line.slice(0, 13)),
  ).toEqual(['The rolling h', 'Compatibility', 'Tie the rolli']);
  const text = visibleText(unseen);
  expect(text.slice(...findBoilerplate(unseen, text, template).at(-1))).toBe(PLEA);
});

test('keeps the same text in another place', () => {
  const about = parseHtml(
    `<title>About</title><div class=story><p>${PLEA}<p>${PLEA.toUpperCase()}</div>`,
  );
  expect(mainText(about, { template: learnTemplate(pages) })).toContain(PLEA);
});

test('learns nothing from a few pages, or from versions of one', () => {
  expect(learnTemplate(pages.slice(0, 4))).toEqual([]);
  const versions = KNOTS.map((_, n) =>
    parseHtml(html('bowline').replace('<h2>', `<p>Printed ${n} times so far.<h2>`)),
  );
  expect(learnTemplate(versions)).toEqual([]);
});

test('can begin with the title, once', () => {
  const lines = visibleText(mainContent(pages[0], { headline: true })).split('\n');
  expect([lines[0], lines.filter((line) => line === 'The bowline').length]).toEqual([
    'The bowline',
    1,
  ]);
});

test('a page may hold a line whatever stands between its letters', () => {
  const holds = (page, text) => mayHoldTemplate(page, [{ place: 0, text }]);
  expect(holds('See: a^2 (tides).', 'a2, tides')).toBe(true);
  expect(holds('潮位 — 表', '潮位表')).toBe(true);
  expect([holds('a 3 2 tides', 'a2 tides'), holds('潮の位表', '潮位表')]).toEqual([false, false]);
});
