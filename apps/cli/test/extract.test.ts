import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { temporaryFolder } from '@weblode/test-support/folders';
import { serve } from '@weblode/test-support/server';
import { expect, onTestFinished, test } from 'vitest';
import { start, WEBLODE, weblode } from './weblode.js';

const PROSE = 'The library opens at nine, and you can borrow from the desk that is by the door.';
const PAGE = `<title>Hours</title><h1>Hours</h1><p>${PROSE}`;
const RTF = '{\\rtf1 Dear reader}';
const BINARY = new Uint8Array(20);

const mail = (body, attachment) =>
  [
    'From: a@example.org\nSubject: Notes\nContent-Type: multipart/mixed; boundary=b\n',
    `--b\n\n${body}`,
    `--b\nContent-Disposition: attachment; filename=note.txt\n\n${attachment}`,
    '--b--',
  ].join('\n');

test('prints text, Markdown or XHTML, and makes no database', async () => {
  const folder = temporaryFolder({ 'a.html': PAGE });
  const as = async (...flags) => (await weblode(folder, ['extract', 'a.html', ...flags])).stdout;
  expect(await as()).toBe(`Hours\n${PROSE}\n`);
  expect(await as('--to', 'markdown')).toBe(`# Hours\n\n${PROSE}\n`);
  expect(await as('--to', 'xhtml')).toMatch(/<title>Hours<\/title>.*<h1>Hours<\/h1>.*<\/html>\n$/s);
  expect(readdirSync(folder)).toEqual(['a.html']);
});

test('--main leaves out the menu', async () => {
  const input = `<body><nav><a href=/>Home</a></nav><article>${`<p>${PROSE}`.repeat(5)}</article>`;
  const { stdout } = await weblode(temporaryFolder(), ['extract', '-', '--main'], { input });
  expect(stdout).toBe(`${PROSE}\n`.repeat(5));
});

test('--json gives rows of one shape for documents, attachments and failures', async () => {
  const folder = temporaryFolder({ 'a.eml': mail('Hello', PROSE), b: BINARY });
  const { code, rows, stderr } = await weblode(folder, ['extract', 'b', 'c', 'a.eml', '--json']);
  const [unknown, missing, message] = rows;
  for (const row of [...rows, ...message.embedded]) {
    expect(Object.keys(row).join(' ')).toBe(
      'source mime charset language title author published metadata text embedded warnings error',
    );
  }
  expect(unknown).toMatchObject({
    mime: 'application/octet-stream',
    error: { code: 'unsupported-type' },
  });
  expect(missing).toMatchObject({ source: 'c', mime: null, error: { code: 'unreadable' } });
  expect(message).toMatchObject({
    metadata: { 'dc:title': 'Notes' },
    embedded: [{ source: 'note.txt', charset: 'utf-8', language: 'en', text: PROSE }],
    error: null,
  });
  expect(message.text).not.toContain(PROSE);
  expect(stderr).toContain('Read 1 file; 2 failed.');
  expect(code).toBe(1);
});

test('--json streams rows too long to hold', async () => {
  const long = `"${PROSE}"\n`.repeat(15_000).trim();
  const folder = temporaryFolder({ 'a.eml': mail('Hello', long), 'b.eml': mail(long, long) });
  const { rows } = await weblode(folder, ['extract', '.', '--json']);
  expect(rows.map((row) => row.text.endsWith(long))).toEqual([false, true]);
  expect(rows.map((row) => row.embedded[0].text === long)).toEqual([true, true]);
});

test('--csv has a header, and no cell that runs as a formula', async () => {
  const { stdout } = await weblode(temporaryFolder(), ['extract', '-', '--csv'], { input: '=1+1' });
  expect(stdout).toMatch(/^source,mime,charset,.*,error\r\n.*,'=1\+1,\[\],\[\],\r\n$/);
});

test('reads a folder in order, and only warns of files that are no documents', async () => {
  const folder = temporaryFolder({ 'in/a.rtf': RTF, 'in/b': BINARY, 'in/é f/c.txt': 'Last' });
  const { code, stdout, stderr } = await weblode(folder, ['extract', 'in', '--concurrency', '2']);
  expect(stdout).toBe(
    '==> in/a.rtf <==\nDear reader\n\n==> in/b <==\n\n==> in/é f/c.txt <==\nLast\n',
  );
  expect(stderr).toMatch(/^warning: in\/b: .*\nRead 2 files; 1 skipped\.\n$/);
  expect(code).toBe(0);
});

test('--out mirrors a folder, and never overwrites an input or rereads a result', async () => {
  const folder = temporaryFolder({ a: RTF, 'a.txt': 'Mine', 'sub/b.html': PAGE });
  const saved = (path) => readFileSync(join(folder, path), 'utf8');
  for (let run = 0; run < 2; run++) {
    await weblode(folder, ['extract', '.', '--out', 'md', '--to', 'markdown']);
  }
  const results = readdirSync(join(folder, 'md'), { recursive: true }).sort();
  expect(results).toEqual(['a.md', 'a.txt.md', 'sub', 'sub/b.html.md']);
  expect(saved('md/sub/b.html.md')).toBe(`# Hours\n\n${PROSE}\n`);
  await weblode(folder, ['extract', 'a', 'a.txt', '--out', '.']);
  expect([saved('a.txt'), saved('a.2.txt')]).toEqual(['Mine', 'Dear reader\n']);
});

test.skipIf(process.platform === 'win32')('a full disk leaves no cut result', () => {
  const folder = temporaryFolder({ 'a.txt': 'tide '.repeat(10_000), 'out/a.txt.txt': 'Earlier' });
  const command = [process.execPath, WEBLODE, 'extract', 'a.txt', '--out', 'out'];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...command], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(readFileSync(join(folder, 'out/a.txt.txt'), 'utf8')).toBe('Earlier');
  expect(readdirSync(join(folder, 'out'))).toEqual(['a.txt.txt']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('a.txt.txt: file too large')]);
});

test('fetches URLs, and reports those that fail or stall', async () => {
  const server = await serve(({ url }, response) => {
    if (url === '/old') response.writeHead(302, { location: '/new' }).end();
    if (url === '/gone') response.writeHead(404).end();
    if (url !== '/new') return;
    response.setHeader('content-type', 'text/csv; charset=koi8-r').end(Buffer.of(0xc4, 44, 0xc1));
  });
  onTestFinished(server.close);
  const fetchRows = async (...args) =>
    (await weblode(temporaryFolder(), ['extract', '--json', ...args])).rows;
  expect(await fetchRows(`${server.origin}/old`, `${server.origin}/gone`)).toMatchObject([
    { mime: 'text/csv', charset: 'koi8-r', text: 'д\tа' },
    { error: { code: 'unreadable', message: 'The server answered 404 Not Found.' } },
  ]);
  const [{ error }] = await fetchRows(`${server.origin}/stalls`, '--timeout', '50');
  expect(error).toEqual({ code: 'limit-exceeded', message: expect.stringContaining('--timeout') });
});

test('--limit changes a limit, and its error says how to raise it', async () => {
  const args = ['extract', '-', '--limit', 'maxEntries=0'];
  const { code, stderr } = await weblode(temporaryFolder(), args, { input: mail('Hello', PROSE) });
  expect([code, stderr]).toEqual([1, expect.stringContaining('--limit maxEntries=N')]);
});

test('--plugin adds a parser', async () => {
  const parse = "async (source, output) => output.element('h1', source.size + ' bytes')";
  const plugin = `export const parsers = [{ name: 'size', types: ['text/plain'], parse: ${parse} }];`;
  const folder = temporaryFolder({ 'size.mjs': plugin, a: 'Four' });
  expect((await weblode(folder, ['extract', 'a', '--plugin', 'size.mjs'])).stdout).toBe(
    '4 bytes\n',
  );
});

test('ends quietly when its reader leaves', async () => {
  const folder = temporaryFolder({ 'a.rtf': `{\\rtf1 ${'word\\par '.repeat(300_000)}}` });
  const child = start(folder, ['extract', 'a.rtf']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [[code], stderr] = await Promise.all([once(child, 'close'), text(child.stderr)]);
  expect([code, stderr]).toEqual([0, '']);
});

test.each([
  [[]],
  [['a', '--to', 'pdf']],
  [['-', '-']],
  [['a', '--csv', '--out', 'b']],
  [['http://']],
  [['a', '--limit', 'size=1']],
])('takes %j as wrong usage', async (args) => {
  expect((await weblode(temporaryFolder(), ['extract', ...args])).code).toBe(2);
});

test('detect goes by the bytes, and carries on past a missing file', async () => {
  const folder = temporaryFolder({ 'a.txt': RTF });
  const input = Buffer.from(`\ufeff${PAGE}`, 'utf16le');
  const { code, rows, stderr } = await weblode(folder, ['detect', 'a.txt', 'b', '-', '--json'], {
    input,
  });
  expect(rows).toEqual([
    { source: 'a.txt', mime: 'application/rtf', charset: null, language: null },
    { source: '-', mime: 'text/html', charset: 'utf-16le', language: 'en' },
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('b: The file cannot be read')]);
});
