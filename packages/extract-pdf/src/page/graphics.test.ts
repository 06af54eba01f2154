import { expect, test } from 'vitest';
import { buildPdf, randomBelow, stream } from '../../test/build-pdf.js';
import { withPdf } from '../document.js';
import { readGraphics } from './graphics.js';

/** Each figure gives its operators, and what a reader sees of it as [kind, x, y, width, height]. */
const FIGURES = [
  (x, y, w) => [`${x} ${y} ${w} 1 re f`, ['rules', x, y, w, 1]],
  (x, y, w, h) => [`${x} ${y} ${w} ${h} re f`, ['fills', x, y, w, h]],
  (x, y, w, h) => [`${x} ${y} m ${x + w} ${y} l ${x} ${y + h} l f`, ['shapes', x, y, w, h]],
  (x, y, w, h) => [
    `${x} ${y} ${w} ${h} re S`,
    ['rules', x, y, w, 0],
    ['rules', x, y + h, w, 0],
    ['rules', x, y, 0, h],
    ['rules', x + w, y, 0, h],
  ],
  (x, y, w, h) => [
    `${x} ${y} ${w} 1 re ${x} ${y + h} ${w} 1 re f`,
    ['rules', x, y, w, 1],
    ['rules', x, y + h, w, 1],
  ],
  (x, y) => [`${x} ${y} 1 1 re f`],
];

test('the kernel finds the rules, fills and shapes that a page draws, through any form', async () => {
  const random = randomBelow(1);
  const figures = Array.from({ length: 120 }, () => {
    const side = 20 + random(20);
    return FIGURES[random(FIGURES.length)](random(200), random(200), side, side + random(9));
  });
  const content = figures.map(([operators]) => operators).join('\n');
  const form = stream(content, '/Subtype /Form /BBox [0 0 600 800] /Matrix [0 1 -1 0 300 0]');
  const file = buildPdf([content, '1 0 0 1 7 9 cm /Form Do'], { objects: [form] })
    .toString('latin1')
    .replaceAll('/Resources <<', '$& /XObject << /Form 3 0 R >>');
  const places = [
    (x, y, w, h) => [x, -y - h, x + w, -y],
    (x, y, w, h) => [307 - y - h, -9 - x - w, 307 - y, -9 - x],
  ];
  await withPdf(Buffer.from(file, 'latin1'), undefined, async ({ pdfium, document }) => {
    places.forEach((place, index) => {
      const graphics = readGraphics(pdfium, pdfium.api.FPDF_LoadPage(document, index));
      const found = ['rules', 'fills', 'shapes'].flatMap((kind) =>
        graphics[kind].map(
          ({ left, top, right, bottom }) => `${kind} ${[left, top, right, bottom]}`,
        ),
      );
      const drawn = figures
        .flatMap(([, ...seen]) => seen)
        .map(([kind, ...box]) => `${kind} ${place(...box)}`);
      expect(found.sort()).toEqual(drawn.sort());
    });
  });
});
