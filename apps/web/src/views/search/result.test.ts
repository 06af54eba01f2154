import { expect, test } from 'vitest';
import { findPassage, rewritten } from '../../text/marks.js';
import { prose } from './result.js';

test('a passage loses its syntax, and keeps its marks and its code', () => {
  const text =
    '# Tides\n\n1. A **high** [tide](http://a.test/)\n\n| day | m |\n| --- | --- |\n| Mon | 4 |\n\n```\n# a * b[0]\n```';
  const shown = rewritten({ text, highlights: findPassage(text, 'high') }, prose);
  expect(shown.text.split(/\n+/)).toEqual(['A high tide', 'day · m', 'Mon · 4', '# a * b[0]']);
  expect(shown.highlights).toEqual([{ start: 2, end: 6 }]);
  expect(findPassage('day\nm\nMon\n4', 'Mon · 4')).toEqual([{ start: 6, end: 11 }]);
});
