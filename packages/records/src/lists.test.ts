import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { temporaryFolder } from '@weblode/test-support/folders';
import { describe, expect, test } from 'vitest';
import { LABELLED_EXAMPLES, problemReporter, readEntries, readUrlList, VISITS } from './index.js';

const fileOf = (content) => join(temporaryFolder({ 'ma liste é.txt': content }), 'ma liste é.txt');

async function read(content, schema = LABELLED_EXAMPLES) {
  const path = fileOf(content);
  const problems = [];
  const rows = [];
  const report = problemReporter('list', ({ kind, line }) => problems.push([kind, line]));
  for await (const { name, address } of readEntries(path, schema, report)) {
    rows.push([name, address?.location]);
  }
  return { rows, problems };
}

describe('a file of labelled examples', () => {
  const [A, B] = ['https://a.example/menu', 'https://b.example/'];
  const ROWS = [
    ['café', A],
    ['home and garden', B],
  ];
  const PLAIN = `café\t${A}\nhome and garden\t${B}\n`;
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['tabs', PLAIN],
    ['commas, the other way round', `${A},café\n${B},home and garden`],
    ['semicolons and a header', `URL;Label\n${A};café\n${B};home and garden\n`],
    ['pipes', `café | ${A}\nhome and garden | ${B}\n`],
    ['spaces', `café  ${A}\nhome and garden ${B}\n`],
    ['a byte order mark and CRLF', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
    ['bare CR', PLAIN.replaceAll('\n', '\r')],
    ['UTF-16 with a mark', utf16(`\ufeff${PLAIN}`)],
    ['UTF-16BE without one', utf16(PLAIN).swap16()],
    ['windows-1252', Buffer.from(PLAIN, 'latin1')],
    ['decomposed accents', PLAIN.normalize('NFD')],
    ['no-break spaces', PLAIN.replaceAll(' ', '\u00a0')],
    ['gzip', gzipSync(PLAIN)],
    ['blank rows and comments', `\n# mine\ncafé,${A}\n,\n\nhome and garden,${B}\n,\n`],
    ['quotes and padding', ` "café" , "${A}" \n'home and garden', <${B}>\n`],
    ['no schemes', 'café,a.example/menu#top\nhome and garden,b.example'],
    ["Excel's separator line", `sep=;\nlabel;url\ncafé;${A}\nhome and garden;${B}`],
    ['more columns', `Note,Category,Link\nx,café,${A}\n,home and garden,${B}`],
    ['a repeated header', `label,url\ncafé,${A}\nlabel,url\nhome and garden,${B}`],
    ['a Markdown fence', `~~~tsv\n${PLAIN}~~~\n`.replaceAll('~', '`')],
    [
      'fenced JSON',
      `~~~json\n${JSON.stringify(
        ROWS.map(([label, url]) => ({ url, label })),
        null,
        2,
      )}\n~~~`.replaceAll('~', '`'),
    ],
    ['JSON Lines', ROWS.map(([label, url]) => JSON.stringify({ url, label })).join('\n')],
  ])('reads the same with %s', async (_, content) => {
    expect(await read(content)).toEqual({ rows: ROWS, problems: [] });
  });

  test('mentions a title that it skips', async () => {
    const { rows, problems } = await read(`My sites,\n\nlabel,url\n${PLAIN.replaceAll('\t', ',')}`);
    expect(rows).toEqual(ROWS);
    expect(problems).toEqual([['notice', 1]]);
  });

  test('reports each incomplete row by its line, and keeps the rest', async () => {
    const { rows, problems } = await read(`label,url\ncafé,${A}\n,${B}\nnews,\nnews,${B}\n`);
    expect(rows).toHaveLength(2);
    expect(problems).toEqual([
      ['rejected', 3],
      ['rejected', 4],
    ]);
  });

  test('tells a dotted label from a host, and keeps a comma in a URL', async () => {
    const { rows } = await read('rec.autos,cars.example.com\nsci.med,example.com/?ll=1,2');
    expect(rows).toEqual([
      ['rec.autos', 'https://cars.example.com/'],
      ['sci.med', 'https://example.com/?ll=1,2'],
    ]);
  });

  test('asks for a header when two columns could be the label', async () => {
    await expect(read(`a,b,${A}\nc,d,${B}`)).rejects.toMatchObject({
      code: 'ambiguous-table',
      message: expect.stringMatching(/line 1: .*"label,url"/),
    });
  });

  test('names a workbook for what it is', async () => {
    await expect(read('PK\x03\x04....')).rejects.toThrow(/Save the sheet as CSV/);
  });
});

test('a visit log may name its visitors by IP address', async () => {
  const { rows } = await read('10.0.0.1\texample.com/a\n10.0.0.2\texample.org', VISITS);
  expect(rows).toEqual([
    ['10.0.0.1', 'https://example.com/a'],
    ['10.0.0.2', 'https://example.org/'],
  ]);
});

test('says which column it takes for the visitor when no heading names one', async () => {
  const messages = [];
  const entries = readEntries(fileOf('url,time\nexample.com,noon'), VISITS, (_kind, _line, cause) =>
    messages.push(cause),
  );
  expect((await entries.next()).value.name).toBe('noon');
  expect(messages).toEqual(['the column "time" is read as the visitor.']);
});

test('reads Japanese labels saved as Shift_JIS', async () => {
  const [food, sport] = ['97bf979d', '8358837c815b8363'].map((hex) => Buffer.from(hex, 'hex'));
  const parts = [food, ',a.example.jp\r\n', sport, ',b.example.jp\r\n'];
  const { rows } = await read(Buffer.concat(parts.map((part) => Buffer.from(part))));
  expect(rows.map(([label]) => label)).toEqual(['料理', 'スポーツ']);
});

test('a URL list gives distinct web URLs, and the lines that are none', async () => {
  const list =
    'URLs\nexample.com\nhttps://example.com/#a\nnot a url\nlocalhost:81/a;b\nftp://x.org/\n';
  const { urls, problems } = await readUrlList(fileOf(list));
  expect(urls).toEqual(['https://example.com/', 'http://localhost:81/a;b']);
  const rejected = problems.filter(({ kind }) => kind === 'rejected');
  expect(rejected.map(({ line }) => line)).toEqual([4, 6]);
});

test('repeats no password from a line that it rejects', async () => {
  const lines = [
    'https://example.com/',
    'ftp://me:pw@a.test/',
    'http://me:p/w@b.test/',
    'ftp://c.test:21/@me',
  ];
  const { problems } = await readUrlList(fileOf(lines.join('\n')));
  expect(problems.map(({ message }) => message.split('"')[1])).toEqual([
    'ftp://a.test/',
    'http://b.test/',
    'ftp://c.test:21/@me',
  ]);
});
