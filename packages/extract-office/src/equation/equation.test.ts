import { join, u8, u16 } from '@weblode/test-support/bytes';
import { writeCompoundFile } from '@weblode/test-support/ole2';
import { describe, expect, test } from 'vitest';
import { buildDoc, run, sprm } from '../../test/binary/build-doc.js';
import { fuzzStreams, read } from '../../test/binary/read.js';
import { mtef, X_SQUARED } from '../../test/equations.js';
import { ooxml, part, relationships } from '../../test/ooxml.js';
import { readOffice } from '../../test/reading.js';

const { raw } = String;

describe.each([3, 5] as const)('MTEF %i', (version) => {
  const { object, line, template, pile, matrix, marked, inTypeface } = mtef(version);
  const of = (inVersion3, inVersion5, ...items) =>
    template(...(version === 3 ? inVersion3 : inVersion5), ...items);
  const CASES = [
    [raw`\frac{a+1}{2.5}`, of([14, 0], [11, 0], line('a+1'), line('2.5'))],
    [raw`\sqrt[3]{x}`, of([13, 1], [10, 1], line('x'), line('3'))],
    ['10_{i}^{32}', '10', of([15, 2], [29, 0], line('i'), line('32'))],
    ['{}^{14}C', of([44, 0], [28, 1], line(), line('14')), 'C'],
    [raw`\sum_{i}^{n}x`, of([29, 1], [16, 0x70], line('x'), line('i'), line('n'), '∑')],
    [raw`\oint_{C}f`, of([21, 4], [15, 0x15], line('f'), line('C'), line(), '∫')],
    [raw`\lim_{n}a`, of([39, 1], [23, 0x10], line(inTypeface(2, 'lim')), line('n'), line()), 'a'],
    [raw`\left[0,1\right)`, of([11, 0], [9, 0x12], line('0,1'), '[)')],
    [
      raw`\left\{\begin{matrix}a \\ b\end{matrix}\right.`,
      of([2, 1], [2, 1], pile(line('a'), line('b')), '{'),
    ],
    [
      raw`\begin{matrix}1 & 2 \\ 3 & 4\end{matrix}`,
      matrix(2, 2, ...[...'1234'].map((n) => line(n))),
    ],
    [raw`\hat{a}f'\text{ if }\alpha`, marked('a', 9), marked('f', 5), inTypeface(1, ' if '), 'α'],
  ];

  test.each(CASES)('gives %s', async (latex, ...items) => {
    expect((await read(object(line(...items)))).text).toBe(`$${latex}$`);
  });

  test('survives damage', () => fuzzStreams(object(line(...CASES.flatMap((it) => it.slice(1))))));
});

test("passes over MathType's fonts, colours and preferences", async () => {
  const { object, line } = mtef(5);
  const settings = join(
    [u8(19), 'WinAllBasicCodePages\0', u8(17, 5), 'Symbol\0', u8(100, 2, 7, 7)],
    u8(18, 0, 2, 0x21, 0x2f, 0x45, 0x8f, 1, 0x41, 0x50, 0xf0, 2, 1, 0, 0),
    [u8(16, 0), u16(0, 0, 0), u8(15, 1, 10, 9, 101), u16(300)],
  );
  expect((await read(object(settings, line('x')))).text).toBe('$x$');
});

test('a formula stands in its sentence in a doc', async () => {
  const mark = run('\x14', { character: sprm(0x6a03, 7, 0, 0, 0) });
  const body = [run('So \x13 EMBED Equation.3 '), mark, run('\x01\x15 grows.\r')];
  const document = await read({ ...buildDoc({ body }), ObjectPool: { _7: X_SQUARED } });
  expect([document.text, document.embedded]).toEqual(['So $x^{2}$ grows.', []]);
});

test('and in a docx', async () => {
  const content = '<w:t>So </w:t><w:object><o:OLEObject r:id="f"/></w:object><w:t> grows.</w:t>';
  const document = await readOffice(
    ooxml('word/document.xml', 'openxmlformats-officedocument.wordprocessingml.document', {
      'word/document.xml': part('w:document', `<w:p><w:r>${content}</w:r></w:p>`),
      'word/_rels/document.xml.rels': relationships('f oleObject formula.bin'),
      'word/formula.bin': writeCompoundFile(X_SQUARED),
    }),
  );
  expect([document.text, document.embedded]).toEqual(['So $x^{2}$ grows.', []]);
});

test('one that cannot be read is a warning', async () => {
  const cut = { 'Equation Native': X_SQUARED['Equation Native'].subarray(0, -4) };
  const document = await read({ ...buildDoc({ body: [run('So\r')] }), ObjectPool: { _7: cut } });
  expect([document.text, document.warnings.length]).toEqual(['So', 1]);
});

test('a long chain of scripts does not nest', async () => {
  const { object, line, template } = mtef(3);
  const scripts = Buffer.concat(Array(10_000).fill(template(15, 0, line(), line('2'))));
  expect((await read(object(line('x', scripts)))).text.match(/\^/g)).toHaveLength(10_000);
});
