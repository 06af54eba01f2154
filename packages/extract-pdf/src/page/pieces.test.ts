import { expect, test } from 'vitest';
import { buildPdf, randomBelow } from '../../test/build-pdf.js';
import { withPdf } from '../document.js';
import { Field, PIECE_LENGTH, readPieces } from './pieces.js';

const TURNS = ['1 0 0 1', '0 1 -1 0', '-1 0 0 -1', '0 -1 1 0'];

function randomPage(random) {
  const pick = (items) => items[random(items.length)];
  const word = () =>
    pick([
      'a',
      'ab',
      'word',
      'caf\\351',
      'two words',
      'one, two, Three',
      '\\264e',
      'end-',
      '1,5',
      ' ',
    ]);
  const moves = [
    '',
    '',
    '0 -12 Td',
    '/B 10 Tf',
    '/R 7 Tf',
    '3 Tc',
    '0 Tc',
    '-2.6 Tw',
    '0 Tw',
    '3 Ts',
    '2 Tr',
    '0 Tr',
  ];
  const show = () => `${pick(moves)} [(${word()}) ${pick([0, 40, -300, -2000])} (${word()})] TJ`;
  return `BT /R 10 Tf ${pick(TURNS)} 300 400 Tm ${Array.from({ length: 30 }, show).join(' ')} ET`;
}

/** The kernel's twin, which asks PDFium everything about each character. */
function readPlainly(pdfium, page) {
  const { api, scratch } = pdfium;
  const pieces = [];
  let [separator, isOpen, wideJoints, lastObject] = [3, false, 2, 0];
  for (let index = 0; index < api.FPDFText_CountChars(page); index++) {
    const endsLine = api.FPDFText_IsHyphen(page, index) === 1;
    const text = endsLine ? '-' : String.fromCodePoint(api.FPDFText_GetUnicode(page, index));
    if (/\s/.test(text)) {
      const own = text === '\n' ? 3 : 2 - api.FPDFText_IsGenerated(page, index);
      [separator, isOpen] = [Math.max(separator, own), false];
      continue;
    }
    api.FPDFText_GetMatrix(page, index, scratch);
    const [a, b, , , x, y] = pdfium.floats;
    const turn = Math.round(Math.atan2(b, a) / (Math.PI / 2)) & 3;
    const object = api.FPDFText_GetTextObject(page, index);
    const sign = api.FPDFTextObj_GetTextRenderMode(object) === 2 ? -1 : 1;
    const size = api.FPDFText_GetFontSize(page, index);
    const style = [sign * api.FPDFTextObj_GetFont(object), turn, size, [-y, x, y, -x][turn]].join();
    api.FPDFText_GetLooseCharBox(page, index, scratch);
    const [west, north, east, south] = pdfium.floats;
    const left = [west, south, -east, -north][turn];
    const right = [east, north, -west, -south][turn];
    const last = pieces.at(-1);
    const gap = (left - last?.right) / size;
    const isTight = Math.abs(gap) < 0.05;
    const follows = index === last?.end;
    if (object === lastObject && separator === 2 && isTight) {
      const [from, to] = [index - 1, index].map((at) => originOf(pdfium, page, at)[turn & 1]);
      if (Math.abs(to - from) < 0.16 * size) separator = 0;
    } else if (object === lastObject && separator === 0 && gap > 0.2 && wideJoints++ < 2)
      separator = 1;
    if (separator === 0 && isTight) wideJoints = 0;
    else if (separator > 0 && !follows) wideJoints = 2;
    lastObject = object;
    const isNext = separator === 0 && last?.style === style && left >= last.left && gap <= 0.2;
    const isPhrase = /^[a-z, ]{3,}$/i.test(last?.text ?? '') && /[a-z]/.test(text);
    const isNextWord = index === last?.end + 1 && separator % 3 > 0 && last.style === style;
    const space = isPhrase && isNextWord && turn === 0 && gap > 0.2 && gap < 0.54 ? ' ' : '';
    if (space || (isOpen && isNext && text !== '´'))
      Object.assign(last, { text: last.text + space + text, right: Math.max(last.right, right) });
    else pieces.push({ index, text, separator, left, right, style });
    pieces.at(-1).end = index + 1;
    [separator, isOpen] = [endsLine ? 3 : 0, !endsLine && text !== '´'];
  }
  return pieces.map(({ end, ...piece }) => piece);
}

function originOf({ api, scratch, memory }, page, index) {
  api.FPDFText_GetCharOrigin(page, index, scratch, scratch + 8);
  return [memory.readDoubleLE(scratch), memory.readDoubleLE(scratch + 8)];
}

function readByKernel(pdfium, page) {
  const { text, integers, floats } = readPieces(pdfium, page);
  let style = '';
  return Array.from({ length: integers.length / PIECE_LENGTH }, (_, i) => {
    const [whole, real] = [integers, floats].map((view) => view.subarray(i * PIECE_LENGTH));
    if (whole[Field.object])
      style = [whole[Field.font], whole[Field.turn], real[Field.size], real[Field.baseline]].join();
    return {
      index: whole[Field.index],
      text: text.slice(integers[(i - 1) * PIECE_LENGTH + Field.textEnd], whole[Field.textEnd]),
      separator: whole[Field.separator],
      left: real[Field.left],
      right: real[Field.right],
      style,
    };
  });
}

test('the kernel cuts a page as a plain reading of each character does', async () => {
  const random = randomBelow(1);
  const pages = ['', ...Array.from({ length: 24 }, () => randomPage(random))];
  await withPdf(buildPdf(pages), undefined, async ({ pdfium, document }) => {
    pages.forEach((content, index) => {
      const page = pdfium.api.FPDFText_LoadPage(pdfium.api.FPDF_LoadPage(document, index));
      const pieces = readPlainly(pdfium, page);
      expect(pieces.length > 20).toBe(content !== '');
      expect(readByKernel(pdfium, page)).toEqual(pieces);
    });
  });
});
