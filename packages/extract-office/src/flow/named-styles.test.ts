import { expect, test } from 'vitest';
import { outlineLevelOfStyle } from './named-styles.js';

test('the title of a table of contents is a heading, and its entries are not', () => {
  const levels = ['TOC Heading', 'Contents Heading', 'toc 1'].map(outlineLevelOfStyle);
  expect(levels).toEqual([0, 0, undefined]);
});
