import { expect, test } from 'vitest';
import { addDocument, addUpload, openCorpus } from '../index.js';

test('an upload that was stored without its revision is neither replaced nor copied', async () => {
  await using corpus = await openCorpus(':memory:', { create: true });
  const name = 'notes.txt';
  const old = { id: 'upload:notes.txt', name, label: 'bird' };
  await addDocument(corpus, Buffer.from('Curlews'), old);
  expect(await addUpload(corpus, Buffer.from('Eels'), { name, label: 'fish' })).toMatchObject({
    document: { id: 'upload:notes (2).txt', label: 'fish' },
  });
  expect(await addUpload(corpus, Buffer.from('Curlews'), { name })).toMatchObject({
    outcome: 'unchanged',
    document: { id: old.id, label: 'bird' },
  });
});
