import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { temporaryFolder } from '@weblode/test-support/folders';
import { describe, expect, test } from 'vitest';
import { collect, newCorpus } from '../../test/corpus.js';
import { addDocument, addFiles, exportDocuments } from '../index.js';
import { importFiles } from './index.js';

async function imported(content, options = {}) {
  const path = join(temporaryFolder({ input: content }), 'input');
  const corpus = await newCorpus();
  const problems = [];
  const onProblem = ({ outcome, message }) =>
    problems.push(`${outcome} ${message.replace(path, '')}`);
  const summary = await importFiles(corpus, [path], { ...options, onProblem });
  const documents = await collect(exportDocuments(corpus));
  const texts = documents.map(({ id, text }) => [id, text.trim()]);
  return { corpus, path, summary, problems, documents, texts };
}

describe('records', () => {
  const TWO = [
    { id: 1, text: 'Crème, brûlée', label: 'x' },
    { id: 'b', html: '<p>Tea' },
  ];

  test('may hold a stray NUL', async () => {
    const { texts, problems } = await imported('id,text\n1,Green\0tea\n2,Coffee\n');
    expect([texts.map(([id]) => id), problems]).toEqual([['1', '2'], []]);
  });

  test.each([
    ['JSON Lines', '{"id":1,"text":"Crème, brûlée","label":"x"}\n\n{"id":"b","html":"<p>Tea"}'],
    ['a JSON array', JSON.stringify(TWO)],
    ['an indented JSON array', JSON.stringify(TWO, null, 2)],
    [
      'an array with a long first record',
      JSON.stringify(TWO).replace('{', `{"x":"${'x'.repeat(99_999)}",`),
    ],
    ['indented objects', TWO.map((record) => JSON.stringify(record, null, 2)).join('\n')],
    ['CSV', 'id,text,html,label\n1,"Crème, brûlée",,x\nb,,<p>Tea,\n'],
    ['gzipped TSV', gzipSync('Label\tTEXT\tId\nx\tCrème, brûlée\t1\n\tTea\tb\n')],
    ['windows-1252', Buffer.from('id;text;label\r\n1;Crème, brûlée;x\r\nb;Tea;\r\n', 'latin1')],
  ])('come from %s', async (_, content) => {
    const { texts, documents, problems } = await imported(content);
    expect(texts).toEqual([
      ['1', 'Crème, brûlée'],
      ['b', 'Tea'],
    ]);
    expect(documents.map(({ label }) => label)).toEqual(['x', null]);
    expect(problems).toEqual([]);
  });

  test.each([
    ['id,review\n1,Tea', /^failed , line 1: .* needs a header with "text" or "html"/],
    ['{"id":1,"text":"Tea","label":["hot","wet"]}', /^warning , line 1: a label is one name/],
  ])('that cannot be taken as written say why: %j', async (content, problem) => {
    expect((await imported(content)).problems).toEqual([expect.stringMatching(problem)]);
  });

  test('keep their other columns, and resolve links against their URL', async () => {
    const record = { url: 'https://a.example/x/', html: '<a href=y>y</a>', title: 'T', year: 1999 };
    const { documents } = await imported(JSON.stringify(record), { label: 'mine' });
    expect(documents).toMatchObject([
      { id: record.url, title: 'T', label: 'mine', links: ['https://a.example/x/y'] },
    ]);
    expect(documents[0].metadata.year).toBe('1999');
  });

  test('are never dropped in silence', async () => {
    const lines = ['{"id":"a","text":"one"}', '{"id":', '{"id":"b"}', '{"text":"x"}', '[1]'];
    const { texts, problems, summary } = await imported(
      `${lines.join('\n')}\n{"id":"a","text":"two"}`,
    );
    expect(texts).toEqual([['a', 'one']]);
    expect(summary).toMatchObject({ added: 1, replaced: 0, failed: 5 });
    expect(problems.map((problem) => /line (\d)/.exec(problem)[1]).join('')).toBe('23456');
  });

  test('that share an id and differ are a clash, also across files; copies are not', async () => {
    const folder = temporaryFolder({
      'a.csv': 'id,text,label,x,y\n1,Tea,hot,,\n2,Milk,cold,3,4\n3,Ale,cold,,\n',
      'b.jsonl':
        '{"id":1,"text":"Coffee","label":"hot"}\n{"y":4,"x":3,"id":2,"text":"Milk","label":"cold"}\n{"id":3,"text":"Ale","label":"warm"}',
    });
    const [a, b] = [join(folder, 'a.csv'), join(folder, 'b.jsonl')];
    const [corpus, problems] = [await newCorpus(), []];
    const onProblem = ({ message }) => problems.push(message.split(', which')[0]);
    const summary = await importFiles(corpus, [a, b], { onProblem });
    expect(summary).toMatchObject({ added: 3, replaced: 0, unchanged: 1, failed: 2 });
    expect(problems).toEqual([
      `${b}, line 1: "1" is also the id of ${a}, line 2`,
      `${b}, line 3: "3" is also the id of ${a}, line 4`,
    ]);
    expect((await collect(exportDocuments(corpus))).map(({ text }) => text)).toEqual([
      'Tea',
      'Milk',
      'Ale',
    ]);
  });

  test('keep every digit of a 64-bit id', async () => {
    const lines = [1, 2].map(
      (last) => `{"id":123456789012345678${last},"text":"9999999999999999"}`,
    );
    expect((await imported(lines.join('\n'))).texts).toEqual([
      ['1234567890123456781', '9999999999999999'],
      ['1234567890123456782', '9999999999999999'],
    ]);
  });

  test('are numbered if they have no ids, so that importing again changes nothing', async () => {
    const { corpus, path, texts } = await imported("text\nsame, old\n'=1+1\n");
    expect(texts).toEqual([
      [`${path}#1`, 'same, old'],
      [`${path}#2`, '=1+1'],
    ]);
    expect(await importFiles(corpus, [path])).toMatchObject({ added: 0, unchanged: 2 });
  });

  test('before the cut in a gzip file are kept', async () => {
    const rows = Array.from({ length: 1500 }, (_, i) => `${i},${String(i ** 3).padEnd(200, '.')}`);
    const { summary, problems } = await imported(
      gzipSync(`id,text\n${rows.join('\n')}`).subarray(0, -99),
    );
    expect(summary.added).toBeGreaterThan(0);
    expect(problems).toEqual([expect.stringMatching(/^failed .*cut short/)]);
  });
});

describe('a WARC file', () => {
  const PAGE = Buffer.from('<p>Zoë', 'latin1');
  const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

  function record(type, url, block) {
    const head = `WARC/1.1\r\nWARC-Type: ${type}\r\nWARC-Target-URI: ${url}\r\n`;
    return bytes(head, `Content-Length: ${block.length}\r\n\r\n`, block, '\r\n\r\n');
  }

  function response(url, { status = 200, body = PAGE } = {}) {
    const head = `HTTP/1.1 ${status} X\r\nContent-Type: text/html; charset=latin1\r\n\r\n`;
    return record('response', url, bytes(head, body));
  }

  test('gives a page in the charset that its server declared', async () => {
    const { texts, documents } = await imported(response('<http://a.example>'));
    expect(texts).toEqual([['http://a.example/', 'Zoë']]);
    expect(documents[0].mime).toBe('text/html');
  });

  test('may hold several captures of one address, and the last is kept', async () => {
    const { texts, problems } = await imported(
      bytes(response('http://a.example/'), response('http://a.example/', { body: 'Later' })),
    );
    expect([texts, problems]).toEqual([[['http://a.example/', 'Later']], []]);
  });

  test.each([
    ['plain', bytes],
    ['gzipped', gzipSync],
  ])('is added and uploaded as its pages when %s, whatever its name', async (_, save) => {
    const ids = ['http://a.example/', 'http://b.example/'];
    const warc = bytes(
      ...ids.map((id) => save(response(id))),
      save(response('http://c.example/', { status: 404 })),
    );
    const folder = temporaryFolder({ 'crawl.bin': warc });
    const options = { id: 'upload:crawl', label: 'old' };
    for (const add of [
      (corpus) => addFiles(corpus, [folder], options),
      async (corpus) => (await addDocument(corpus, join(folder, 'crawl.bin'), options)).pages,
      async (corpus) => (await addDocument(corpus, warc, options)).pages,
    ]) {
      const corpus = await newCorpus();
      expect(await add(corpus)).toMatchObject({ added: 2, skipped: 1, failed: 0 });
      const stored = await collect(exportDocuments(corpus));
      expect(stored).toMatchObject(ids.map((id) => ({ id, text: 'Zoë', label: 'old' })));
    }
  });

  test('gives no document for requests, robots.txt, revisits and errors', async () => {
    const records = [
      record('request', 'http://a.example/', 'GET / HTTP/1.1\r\n\r\n'),
      response('http://a.example/'),
      response('http://a.example/robots.txt'),
      record('revisit', 'http://a.example/', ''),
      response('http://a.example/gone', { status: 404 }),
      record('resource', 'http://a.example/note.txt', 'A note'),
    ];
    const { texts, problems } = await imported(bytes(...records.map((each) => gzipSync(each))));
    expect(texts.map(([, text]) => text)).toEqual(['Zoë', 'A note']);
    expect(problems).toEqual(['skipped , record 5: http://a.example/gone answered 404.']);
  });

  test.each([
    [/record 2: the file is cut short/, response('http://b.example/').subarray(0, -9)],
    [/record 2: damaged/, 'rubbish\r\nmore\r\n'],
  ])('keeps the pages before a fault: %s', async (message, rest) => {
    const { texts, problems } = await imported(bytes(response('http://a.example/'), rest));
    expect(texts).toHaveLength(1);
    expect(problems).toEqual([expect.stringMatching(message)]);
  });
});
