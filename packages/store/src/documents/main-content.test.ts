import { parseHtml, visibleText } from '@weblode/html-tree';
import { expect, test } from 'vitest';
import { openStore, packDocument } from '../index.js';

const STORY = 'The harbour reopened on Monday, after three weeks of repairs to the northern wall.';
const PAGE = `<title>Open</title><nav><a href=/>Home</a> <a href=/news>News</a></nav>
  <article><h1>Open</h1><p>${STORY.replace(' ', '\n  ')}</article><footer>© Harbour News</footer>`;

async function storedAs(mime: string) {
  const store = await openStore(':memory:', { create: true });
  const page = { id: 'page', tree: parseHtml(PAGE), mime, language: 'en', metadata: {} };
  await store.documents.put([packDocument(page)]);
  const stored = await store.documents.get('page', ['text', 'boilerplate', 'mainText', 'mainTree']);
  await store.close();
  return stored;
}

test('a web page is stored with the ranges of its boilerplate', async () => {
  const { text, boilerplate, mainText, mainTree } = await storedAs('text/html');
  expect(boilerplate.map((range) => text.slice(...range))).toEqual(['Home News', '© Harbour News']);
  expect(mainText).toBe(`Open\n${STORY}`);
  expect(visibleText(mainTree)).toBe(mainText);
});

test('all of any other document is main content', async () => {
  const { text, boilerplate, mainText } = await storedAs('application/pdf');
  expect([boilerplate, mainText]).toEqual([[], text]);
});
