import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inPages } from './tools.js';

test('pages fit, lose nothing and split no character', () => {
  const markdown = fc.string({ unit: fc.constantFrom(...'ab #\n🎵'), size: 'large' });
  fc.assert(
    fc.property(markdown, fc.integer({ min: 2, max: 20 }), (text, size) => {
      const pages = inPages(text, size);
      expect(pages.join('')).toBe(text);
      expect(pages.filter((page) => page.length > size || !page.isWellFormed())).toEqual([]);
    }),
  );
});

test('a page ends before a heading rather than a later paragraph', () => {
  expect(inPages('The first part.\n# Two\n\nMore words.', 26)).toEqual([
    'The first part.\n',
    '# Two\n\nMore words.',
  ]);
});
