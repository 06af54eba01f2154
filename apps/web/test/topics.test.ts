import { join } from 'node:path';
import { openCorpus } from '@weblode/corpus';
import { importFiles } from '@weblode/corpus/import';
import { temporaryFolder } from '@weblode/test-support/folders';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  CHROMIUM,
  call,
  download,
  follow,
  press,
  serveCorpus,
  textOf,
  withBrowser,
} from './browser.js';

const records = Array.from({ length: 12 }, (_, n) => ({
  id: `${n}`,
  title: `Note ${n}`,
  text: `${n < 7 ? 'hard disk' : 'red pepper'}, own${n}`,
  ...(n === 11 && { label: 'mine' }),
}));

describe.skipIf(!CHROMIUM)('topics in the web page', () => {
  const open = withBrowser();

  test('are found and drawn, lead to their documents, and become labels', async () => {
    const folder = temporaryFolder({
      'heap.jsonl': records.map((row) => JSON.stringify(row)).join('\n'),
    });
    await using corpus = await openCorpus(join(folder, 'weblode.db'), { create: true });
    await importFiles(corpus, [join(folder, 'heap.jsonl')]);
    const server = await serveCorpus(folder);
    onTestFinished(() => server.close());

    const page = await open(server, '#/topics');
    await press(page, 'Find topics');
    await page.getByLabel('Map of the topics').locator('text', { hasText: 'red pepper' }).click();
    const topic = page.getByLabel('Documents of the topic');
    await textOf(topic).toContain('Search its 5 documents');
    expect(await download(page, page.getByRole('button', { name: 'HTML report' }))).toContain(
      '12 documents in 2 topics',
    );

    await press(topic, 'Label the unlabelled');
    await textOf(page.locator('body')).toContain('Labelled 4 documents.');
    expect((await call(server, 'GET /status')).labels).toContainEqual({ value: 'mine', count: 1 });
    await follow(topic, 'Note 8');
    await textOf(page.getByRole('main')).toContain('own8');
  });
});
