import { chmodSync } from 'node:fs';
import { parseHtml } from '@weblode/html-tree';
import { packDocument } from '@weblode/store';
import { expect, onTestFinished, test } from 'vitest';
import { onEachEngine } from '../../../store/test/engines.js';
import { collect, newCorpus } from '../../test/corpus.js';
import {
  copyCorpus,
  exportDocuments,
  labelDocuments,
  openCorpus,
  removeDocuments,
  search,
} from '../index.js';
import { survey } from '../survey/index.js';
import { findTopics, storedTopics } from './index.js';

const WORDS = {
  sea: 'cod eel tide reef wave kelp crab sail'.split(' '),
  wood: 'oak elm moss fern bark leaf root twig'.split(' '),
};
const about = (subject, n) => WORDS[subject].filter((_, i) => i !== n % 8).join(' ');
const numbered = (subject, count) => Array.from({ length: count }, (_, n) => `${subject} ${n}`);

function put({ store }, texts, label) {
  const page = { mime: 'text/html', language: 'en', metadata: {}, label };
  return store.documents.put(
    Object.entries(texts).map(([id, text]) =>
      packDocument({ ...page, id, tree: parseHtml(`<p>${text}`) }),
    ),
  );
}

/** Eight documents of the sea, six of the wood and one with no words. Their ids show no sections. */
async function filled(location) {
  const corpus = await newCorpus(location);
  const ids = [...numbered('sea', 8), ...numbered('wood', 6)];
  const texts = ids.map((id, n) => [id, about(id.split(' ')[0], n)]);
  await put(corpus, { ...Object.fromEntries(texts), blank: '' });
  return corpus;
}

const idsOf = async (corpus, ...where) =>
  (await collect(exportDocuments(corpus, { where }))).map(({ id }) => id);

onEachEngine('topics', ({ newLocation }) => {
  test('select, label and search, and survive a copy', async () => {
    const corpus = await filled(await newLocation());
    await expect(idsOf(corpus, 'topic:1')).rejects.toThrow('no topics yet');
    const report = await findTopics(corpus);
    expect(report).toMatchObject({
      topics: [
        { topic: 1, size: 8 },
        { topic: 2, size: 6 },
      ],
      unplaced: 1,
    });
    expect(await idsOf(corpus, 'topic:2')).toEqual(numbered('wood', 6));
    expect(await idsOf(corpus, 'topic:1,2')).toHaveLength(14);
    await expect(idsOf(corpus, 'topic:3')).rejects.toThrow('from 1 to 2');
    expect(await labelDocuments(corpus, 'marine', { where: ['topic:1'] })).toBe(8);
    expect(await search(corpus, 'oak', { not: ['topic:2'] })).toEqual([]);

    const copy = await newCorpus();
    await copyCorpus(corpus, copy.location);
    expect(await storedTopics(copy)).toEqual(report);
  });

  test('follow documents that are added, changed, gone and removed', async () => {
    const corpus = await filled(await newLocation());
    await findTopics(corpus);
    await put(corpus, { 'sea 0': about('wood', 0), late: about('wood', 1), odd: 'zebra' });
    await corpus.store.documents.annotate([{ id: 'wood 5', condition: 'gone' }]);
    expect(await idsOf(corpus, 'topic:2')).toEqual(['sea 0', ...numbered('wood', 5), 'late']);
    expect(await removeDocuments(corpus, { where: ['topic:1'] })).toBe(7);
    expect(await storedTopics(corpus)).toMatchObject({
      topics: [{ topic: 2, size: 7 }],
      unplaced: 2,
    });
  });

  test('take in only the new documents that their selectors pick', async () => {
    const corpus = await filled(await newLocation());
    await findTopics(corpus, { not: ['label:draft'] });
    await put(corpus, { draft: about('wood', 1) }, 'draft');
    await put(corpus, { final: about('wood', 1) });
    expect(await idsOf(corpus, 'topic:2')).toEqual([...numbered('wood', 6), 'final']);

    await findTopics(corpus, { where: ['topic:2'], count: 2 });
    await put(corpus, { later: about('sea', 1) });
    expect(await idsOf(corpus, 'topic:1,2')).toEqual([...numbered('wood', 6), 'final']);
  });

  test('is:duplicate keeps one of each group, whatever has changed', async () => {
    const corpus = await newCorpus(await newLocation());
    await put(corpus, { a: about('sea', 0), other: about('wood', 0) });
    expect(await idsOf(corpus, 'is:duplicate')).toEqual([]);
    await put(corpus, { b: about('sea', 0), c: about('sea', 0), d: about('sea', 0) });
    expect(await idsOf(corpus, 'is:duplicate')).toEqual(['b', 'c', 'd']);
    await corpus.store.documents.annotate([{ id: 'a', condition: 'gone' }]);
    expect(await idsOf(corpus, 'is:duplicate')).toEqual(['c', 'd']);
    await put(corpus, { b: 'something else now' });
    expect(await removeDocuments(corpus, { where: ['is:duplicate'] })).toBe(1);
    expect(await idsOf(corpus)).toEqual(['other', 'b', 'c']);
  });
});

test('someone who may only read gets current answers too', async () => {
  const corpus = await filled();
  await findTopics(corpus);
  await put(corpus, { late: about('wood', 0) });
  await corpus.close();
  chmodSync(corpus.location, 0o444);
  const reader = await openCorpus(corpus.location);
  onTestFinished(() => reader.close());
  expect(await idsOf(reader, 'topic:2', 'is:duplicate')).toEqual(['late']);
});

test('a survey finds topics, but keeps those that were asked for', async () => {
  const corpus = await filled();
  expect((await survey(corpus)).topics.map(({ size }) => size)).toEqual([8, 6]);
  expect(await idsOf(corpus, 'topic:2')).toHaveLength(6);
  await findTopics(corpus, { count: 3 });
  expect((await survey(corpus)).topics).toHaveLength(3);
});
