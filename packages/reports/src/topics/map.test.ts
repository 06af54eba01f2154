import fc from 'fast-check';
import { expect, test } from 'vitest';
import { topicReportHtml } from './html-report.js';
import { mapOfTopics } from './map.js';

const topicOf = (size, i) => ({
  ...{ topic: i + 1, name: 'oak, elm', phrases: ['oak', 'elm'], size, near: i || null },
  ...{ documents: [], typical: [] },
});

test('no two discs overlap, and all are in the box', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 1 }), (sizes) => {
      const { box, discs } = mapOfTopics(sizes.map(topicOf));
      const [left, top, width, height] = box.split(' ').map(Number);
      for (const [i, { x, y, radius }] of discs.entries()) {
        const margins = [x - left, y - top, left + width - x, top + height - y];
        const gaps = discs.slice(0, i).map((it) => Math.hypot(it.x - x, it.y - y) - it.radius);
        expect(Math.min(...margins, ...gaps)).toBeGreaterThan(radius);
      }
    }),
    { numRuns: 30 },
  );
});

test('the report links pages and files, and shows any other id as text', () => {
  const documents = ['https://a.test/?a&b', '/notes/a #1.txt', 'javascript:alert(1)', '<b>'];
  const page = topicReportHtml({ topics: [{ ...topicOf(4, 0), documents }], unplaced: 0 });
  expect(page.match(/(?<=<li><a href=")[^"]*/g)).toEqual([
    'https://a.test/?a&#38;b',
    'file:///notes/a%20%231.txt',
  ]);
  expect(page).not.toContain('<b>');
});
