import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { page } from '../../test/pages.js';
import { findSoundFiles, putSoundFile, readSoundLinks } from './sounds.js';

const link = (url) => `<p>b <a href="${url}">a</a> c`;

async function linksOf(store, selection) {
  const links = [];
  for await (const batch of readSoundLinks(store, selection)) links.push(...batch);
  return links;
}

onEachEngine('sounds', ({ newStore }) => {
  test('reads links in order across batches, and by selector', async () => {
    const store = await newStore();
    const many = Array.from({ length: 1200 }, (_, i) => `${i}.mp3`);
    await store.documents.put([
      page('a', many.map(link).join('')),
      page('b', `${link('last.mp3')} two`, { label: 'x' }),
    ]);
    expect((await linksOf(store)).map(({ url }) => url)).toEqual([...many, 'last.mp3']);
    for (const selector of ['label:x', 'word:two', 'url:b']) {
      expect(await linksOf(store, { where: [selector] })).toEqual([
        {
          url: 'last.mp3',
          format: 'MPEG',
          anchor: 'a',
          before: 'b',
          after: 'c two',
          page: 'b',
          language: 'en',
        },
      ]);
    }
  });

  test('links go with their page, and are never doubled', async () => {
    const store = await newStore();
    await store.documents.put(['a', 'b', 'c', 'c'].map((id) => page(id, link(`${id}.mp3`))));
    await store.documents.put([page('a', 'changed')]);
    await store.documents.remove({ ids: ['b'] });
    expect(await linksOf(store)).toMatchObject([{ url: 'c.mp3' }]);
  });

  test('keeps the latest record of a file, however long its URL', async () => {
    const store = await newStore();
    const url = `http://example.org/${randomBytes(4000).toString('hex')}`;
    const dead = {
      url,
      state: 'dead',
      detail: '404',
      format: null,
      size: null,
      duration: null,
      sampleRate: null,
      channels: null,
      tags: {},
      features: null,
    };
    const live = {
      ...dead,
      state: 'analyzed',
      size: 2 ** 33,
      duration: 1.5,
      sampleRate: 8000,
      tags: { title: 'a\0b' },
      features: { mfcc: [0.1] },
    };
    for (const record of [dead, live]) {
      await putSoundFile(store, record);
      expect(await findSoundFiles(store, [url, 'other'])).toEqual(new Map([[url, record]]));
    }
  });
});
