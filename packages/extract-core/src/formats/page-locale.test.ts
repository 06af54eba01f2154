import { findLinks } from '@weblode/html-tree';
import { expect, test } from 'vitest';
import { formatDocument, readDocument } from '../index.js';

test('a link keeps the query that a browser would send from its page', async () => {
  const page = '<html><meta charset=latin1><a href="/caf\xe9?q=caf\xe9">Search</a>';
  const document = await readDocument({ content: Buffer.from(page, 'latin1') });
  const [{ url }] = findLinks(document.tree, { baseUrl: 'http://a.test/' });
  expect(url).toBe('http://a.test/caf%C3%A9?q=caf%E9');
  expect(formatDocument(document, 'markdown')).toContain('?q=caf%E9');
});

test('a page with too few words to tell has the language that it declares', async () => {
  const content = Buffer.from('<html lang="pt-BR"><p>Índice');
  expect((await readDocument({ content })).language).toBe('pt');
});
