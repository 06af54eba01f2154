import { parseHtml } from '@weblode/html-tree';
import { expect, test } from 'vitest';
import { onEachEngine } from '../../test/engines.js';
import { packDocument } from '../index.js';
import { deriveAgain, forgetDerivation } from './derive-again.js';

const page = (id, html) =>
  packDocument({ id, tree: parseHtml(html), mime: 'text/html', language: null, metadata: {} });

onEachEngine('junk', ({ newStore }) => {
  test('has a reason that follows the page, and is filled in for old documents', async () => {
    const store = await newStore();
    const { documents } = store;
    await documents.put([page('a', '<h1>404 Not Found'), page('b', '<h1>Open daily')]);
    expect((await documents.get('a')).junk).toBe('error-page');

    await documents.put([page('a', '<h1>Back again'), page('b', '<div id=app></div>')]);
    const expected = [{ value: 'empty', count: 1 }];
    expect(await documents.tally('junk', { where: ['is:junk'] })).toEqual(expected);

    await store.db.query`update documents set junk = null`;
    await forgetDerivation(store.db);
    await deriveAgain(store.db);
    expect(await documents.tally('junk', { where: ['junk:empty', 'url:b'] })).toEqual(expected);
  });
});
