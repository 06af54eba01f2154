import { expect, test } from 'vitest';
import { comparedText } from './compared-text.js';

const bare = (text) => comparedText({ title: 'Guides', text, boilerplate: [[0, text.length]] });

test('is the title and the main text, or all of a text with no boilerplate', () => {
  const page = { title: 'Knots', text: 'Home\nTie it twice' };
  expect(comparedText({ ...page, boilerplate: [[0, 4]] })).toBe('Knots\nTie it twice');
  expect(comparedText({ ...page, boilerplate: [] })).toBe(page.text);
});

test('pages with no main text share a word only if they share all', () => {
  expect(bare('Home, News, Map 1')).toMatch(/^\w+$/);
  expect(bare('Home, News, Map 1')).toBe(bare('home news map 1'));
  expect(bare('Home, News, Map 1')).not.toBe(bare('Home, News, Map 2'));
  expect(bare('» «')).toBe('');
});
