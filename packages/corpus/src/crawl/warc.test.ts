import {
  appendFileSync,
  createReadStream,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { temporaryFolder } from '@weblode/test-support/folders';
import { linksTo, redirect, reply, serveSite } from '@weblode/test-support/site';
import { readRecords } from '@weblode/warc';
import { expect, test } from 'vitest';
import { collect, newCorpus } from '../../test/corpus.js';
import { importFiles } from '../import/index.js';
import { exportDocuments } from '../index.js';
import { crawlInto } from './index.js';

const ROUTES = {
  '/': linksTo('/old', '/huge'),
  '/old': redirect('/packed'),
  '/packed': reply(200, gzipSync('<p>日本語'), { 'content-encoding': 'gzip' }),
  '/huge': 'x'.repeat(2000),
};

async function responsesIn(path) {
  const responses = [];
  for await (const { headers, block } of readRecords(createReadStream(path))) {
    if (headers.get('warc-type') !== 'response') continue;
    const [head, body] = block.toString().split('\r\n\r\n');
    responses.push([
      new URL(headers.get('warc-target-uri')).pathname,
      Number(head.split(' ')[1]),
      headers.get('warc-truncated') ?? body,
    ]);
  }
  return responses;
}

test.each(['site.warc', 'site.warc.gz'])('writes %s for import', async (name) => {
  const [site, corpus, folder] = [await serveSite(ROUTES), await newCorpus(), temporaryFolder()];
  const warc = join(folder, name);
  await crawlInto(corpus, [site.origin], { warc, maxBytes: 1000 });
  expect(await responsesIn(warc)).toEqual([
    ['/robots.txt', 404, ''],
    ['/', 200, ROUTES['/']],
    ['/old', 302, ''],
    ['/packed', 200, '<p>日本語'],
    ['/huge', 200, 'length'],
  ]);
  expect(readdirSync(folder)).toEqual([name]);

  const imported = await newCorpus();
  await importFiles(imported, [warc]);
  const textsOf = async (each) =>
    (await collect(exportDocuments(each))).map(({ id, text }) => [id, text]);
  expect((await textsOf(imported)).slice(0, 2)).toEqual(await textsOf(corpus));
});

test('cuts off a record that a kill left torn, and appends', async () => {
  const [site, corpus] = [await serveSite(ROUTES), await newCorpus()];
  const warc = join(temporaryFolder(), 'site.warc.gz');
  await crawlInto(corpus, [site.origin], { warc, maxPages: 1 });
  const { size } = statSync(warc);
  writeFileSync(`${warc}.writing`, `${size} ${size + 500}`);
  appendFileSync(warc, gzipSync('WARC/1.1\r\n').subarray(0, 15));
  await crawlInto(corpus, [site.origin], { warc });
  expect(await responsesIn(warc)).toHaveLength(6);
});

test('archives no secret header, and appends to nothing but a WARC file', async () => {
  const [site, corpus, folder] = [
    await serveSite(ROUTES),
    await newCorpus(),
    temporaryFolder({ 'notes.txt': 'mine' }),
  ];
  await expect(
    crawlInto(corpus, [site.origin], { warc: join(folder, 'notes.txt') }),
  ).rejects.toThrow('not a WARC');
  expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('mine');
  await crawlInto(corpus, [site.origin], {
    warc: join(folder, 'a.warc'),
    headers: { Authorization: 'hunter2' },
  });
  expect(readFileSync(join(folder, 'a.warc'), 'utf8')).not.toContain('hunter2');
});
