import { expect, test } from 'vitest';
import { requestOf, spellOut } from './request.js';

test('an address asks for nothing until it names a first set', () => {
  expect(requestOf(new URLSearchParams('gap=3'))).toBeNull();
  const request = requestOf(new URLSearchParams('positive=lang:en&tags=0&gap=many'));
  expect(request).toMatchObject({ positive: 'lang:en', tags: 0, gap: 10, hideTemplates: false });
});

test('a pattern is spelt out from its phrases to its outermost tag', () => {
  const row = { tags: ['ul', 'a'], phrases: [['high', 'tide'], ['mud']] };
  expect(spellOut(row, 3)).toBe('“high tide”, then within 3 words “mud” in <a> in <ul>');
});
