import { expect, test } from 'vitest';
import { loadSiteOf } from '../http/session.js';
import { settingsOf } from '../options.js';
import { Scope } from './scope.js';

test.each([
  ['host', 'http://a.test/', 'https://a.test/x', true],
  ['host', 'http://a.test/', 'http://a.test:81/', false],
  ['host', 'http://a.test/', 'http://b.a.test/', false],
  ['domain', 'http://www.shop.co.uk/', 'http://blog.shop.co.uk/', true],
  ['domain', 'http://shop.co.uk/', 'http://other.co.uk/', false],
  ['domain', 'http://one.github.io/', 'http://two.github.io/', false],
  ['domain', 'http://127.0.0.1/', 'http://127.1.0.1/', false],
  ['prefix', 'http://a.test/docs', 'http://a.test/docs/x', true],
  ['prefix', 'http://a.test/docs', 'http://a.test/docs2', false],
  ['prefix', 'http://a.test/3.11', 'http://a.test/3.12/', false],
  ['prefix', 'http://a.test/', 'http://a.test/x/y', true],
  ['prefix', 'http://a.test/%7Eme/', 'http://a.test/~me/x', true],
])('the %s of %s holds %s: %s', async (kind, seed, url, expected) => {
  const scope = new Scope([new URL(seed)], settingsOf({ scope: kind }), await loadSiteOf());
  expect(scope.contains(new URL(url))).toBe(expected);
});
