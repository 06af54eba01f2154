import { expect, test } from 'vitest';
import { readPage } from './reader.js';

test('a link’s query is in the charset of its page', () => {
  const headers = { 'content-type': 'text/html; charset=euc-jp' };
  const body = Buffer.from('<a href="/s?q=&#26085;">Search</a>');
  const { links } = readPage({ url: 'http://a.test/', headers, body }, { context: false });
  expect(links).toMatchObject([{ url: 'http://a.test/s?q=%C6%FC' }]);
});
