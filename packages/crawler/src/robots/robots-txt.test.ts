import { expect, test } from 'vitest';
import { isAllowed, parseRobots } from './robots-txt.js';

test.each([
  ['Disallow: /a\nAllow: /a/b', '/a/b/c', true],
  ['Allow: /a\nDisallow: /a/b', '/a/b/c', false],
  ['Disallow: /a\nAllow: /a', '/a', true],
  ['Disallow: /*.pdf$', '/x.pdf', false],
  ['Disallow: /*.pdf$', '/x.pdf?v=1', true],
  ['Disallow: /日本', '/%e6%97%a5%e6%9c%ac', false],
  ['Disallow: /%7Eme', '/~me', false],
  ['Disallow: /a%2Fb', '/a/b', true],
  ['Disallow: /', '/robots.txt', true],
  ['Disallow:', '/', true],
  ['DISALLOW : /a # why\rAllow: /b', '/a', false],
  ['Disallow: /\nUser-agent: Weblode\nDisallow: /a\nUser-agent: weblode\nDisallow: /b', '/c', true],
  [
    'User-agent: x\nAllow: /\nUser-agent: weblode\nDisallow: /a\nUser-agent: weblode/2\nDisallow: /b',
    '/b',
    false,
  ],
  [`Disallow: /${'*a'.repeat(500)}b`, `/${'a'.repeat(4000)}`, true],
])('case %#', (lines, path, expected) => {
  const rules = parseRobots(`\ufeffUser-agent: *\n${lines}`, 'Weblode/1.0');
  expect(isAllowed(rules, `https://a.test${path}`)).toBe(expected);
});
