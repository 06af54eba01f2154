import { gunzipSync, gzipSync } from 'node:zlib';
import { extract } from '@weblode/extractors';
import { buildZip } from '@weblode/test-support/zip';
import { describe, expect, test } from 'vitest';
import { FAULTY, formOf, sharedServer } from './client.js';
import { ARCHIVE, PAGE, PROSE, pdfOf, UNKNOWN } from './samples.js';

const tika = sharedServer(() => ({ ...FAULTY, tikaOnly: true }));
const CONTENT = 'X-TIKA:content';
const TEXT = { accept: 'text/plain' };
const JSON_ONLY = { accept: 'application/json' };

async function entriesOf({ bytes }) {
  const { embedded } = await extract(bytes, { embedded: 'keep', language: false });
  return Object.fromEntries(
    embedded.map(({ metadata, content }) => [
      metadata.resourceName,
      Buffer.from(content).toString(),
    ]),
  );
}

describe('routes', () => {
  test('greets, and names the release that it follows', async () => {
    const greeting = 'This is Tika Server (Apache Tika 3.3.2). Please PUT\n';
    expect((await tika.get('/tika')).text).toBe(greeting);
    expect((await tika.get('/version')).text).toBe('Apache Tika 3.3.2');
  });

  test.each([
    ['/tika', undefined, 'text/xml', /^<html xmlns=.*<h1>Morning<\/h1>/s],
    ['/tika', '*/*', 'text/xml', /^<html xmlns=/],
    ['/tika/', 'text/plain', 'text/plain', /^Home About\s+Morning/],
    ['/tika', 'text/html', 'text/html', /<title>Harbour &quot;news&quot; &amp; more</],
    ['/tika', 'text/xml;q=0.2, text/plain;q=0.9', 'text/plain', /^Home/],
    ['/tika', 'application/json, */*', 'application/json', /"X-TIKA:content":"<html/],
    ['/tika/text', '*/*', 'application/json', /"X-TIKA:content":"Home/],
    ['/tika/body', '*/*', 'application/json', /"X-TIKA:content":"Home/],
    ['/tika/nonsense', '*/*', 'application/json', /"X-TIKA:content":"<html/],
    ['/tika/ignore', '*/*', 'application/json', /^\{(?!.*X-TIKA:content).*dc:title/],
    ['/tika/main', '*/*', 'text/plain', /^(?!.*Home).*The harbour/s],
    ['/tika/md', 'text/plain', 'text/plain', /^# Morning$/m],
    ['/rmeta', undefined, 'application/json', /^\[\{.*"X-TIKA:content":"<html/],
    ['/rmeta/markdown', '*/*', 'application/json', /# Morning/],
    ['/meta', '*/*', 'text/csv', /^"dc:title","Harbour ""news"" & more"$/m],
    ['/meta', 'application/json', 'application/json', /^\{(?!.*X-TIKA:content).*"language":"en"/],
    [
      '/meta',
      'application/rdf+xml',
      'application/rdf+xml',
      /Harbour "news" &amp; more<\/dc:title>/,
    ],
    ['/meta/dc:title', 'text/plain', 'text/plain', /^Harbour "news" & more$/],
    ['/meta/language', 'application/json', 'application/json', /^\{"language":"en"\}$/],
    ['/meta/language', 'text/csv', 'text/csv', /^"language","en"\n$/],
    ['/detect/stream', undefined, 'text/plain', /^text\/html$/],
    ['/language/stream', undefined, 'text/plain', /^en$/],
  ])('PUT %s, accepting %s, gives %s', async (path, accept, type, body) => {
    const { status, headers, text } = await tika.put(path, PAGE, accept && { accept });
    expect([status, headers['content-type'].split(';')[0]]).toEqual([200, type]);
    expect(text).toMatch(body);
  });

  test('gives embedded documents inline, or each as an entry', async () => {
    expect((await tika.put('/tika', ARCHIVE, TEXT)).text).toMatch(/First note.*Second note\n$/s);
    const entries = (await tika.put('/rmeta/text', ARCHIVE)).json;
    const keys = ['X-TIKA:embedded_resource_path', 'X-TIKA:embedded_depth', CONTENT];
    expect(entries.map((entry) => keys.map((key) => entry[key]))).toEqual([
      [undefined, '0', expect.stringMatching(/^a\.txt\s+inner\.zip\n$/)],
      ['/a.txt', '1', 'First note\n'],
      ['/inner.zip', '1', 'b.txt\n'],
      ['/inner.zip/b.txt', '2', 'Second note\n'],
    ]);
  });

  test('names the language of a string, or nothing', async () => {
    const french = 'Le port était calme ce matin-là, et les bateaux ne sortaient pas encore.';
    expect((await tika.post('/language/string', french)).text).toBe('fr');
    expect(await tika.put('/language/string', '')).toMatchObject({ status: 200, text: '' });
  });

  test.each(['application/zip', 'application/x-tar'])('unpacks to %s', async (accept) => {
    const plain = await tika.put('/unpack', ARCHIVE, { accept });
    expect(plain.headers['content-type']).toBe(accept);
    expect(Object.keys(await entriesOf(plain))).toEqual(['a.txt', 'inner.zip']);
    expect(await entriesOf(await tika.put('/unpack/all', ARCHIVE, { accept }))).toMatchObject({
      'a.txt': 'First note',
      __TEXT__: expect.stringContaining('inner.zip'),
      __METADATA__: expect.stringContaining('"Content-Type","application/zip"\n'),
    });
  });

  test('unpacks under names that stay in their folder and are all different', async () => {
    const names = ['../../up.txt', '/up.txt', 'C:\\a\\b\n.txt', '__TEXT__', '..'];
    const archive = buildZip(Object.fromEntries(names.map((name) => [name, 'text'])));
    expect(Object.keys(await entriesOf(await tika.put('/unpack/all', archive)))).toEqual([
      ...['up.txt', 'up-2.txt', 'a/b_.txt', '__TEXT__-2', 'embedded', '__TEXT__', '__METADATA__'],
    ]);
  });

  test('unpacks with a name at the end of the path', async () => {
    const namesAt = async (path) => Object.keys(await entriesOf(await tika.put(path, ARCHIVE)));
    expect(await namesAt('/unpack/allotments.zip')).toEqual(['a.txt', 'inner.zip']);
    expect(await namesAt('/unpack/all/notes.zip')).toContain('__TEXT__');
  });

  test('keeps a spreadsheet from running metadata, and leaves numbers alone', async () => {
    const page = '<html><title>=1+1</title><meta name="@a" content="-33.9">';
    const { text } = await tika.put('/meta', page);
    expect(text).toContain(`"dc:title","'=1+1"`);
    expect(text).toContain(`"'@a","-33.9"`);
  });

  test('describes one type, by any of its names', async () => {
    const { json } = await tika.get('/mime-types/application/x-vnd.oasis.opendocument.text');
    expect(json).toMatchObject({ type: 'application/vnd.oasis.opendocument.text' });
    expect((await tika.get('/mime-types/application/epub+zip')).status).toBe(200);
    expect((await tika.get('/mime-types/a/b')).status).toBe(404);
  });

  test('lists its types, parsers and detectors', async () => {
    expect((await tika.get('/mime-types')).json['application/pdf']).toMatchObject({
      alias: expect.any(Array),
      parser: 'pdf',
    });
    const pdf = { name: 'pdf', composite: false, decorated: false };
    expect((await tika.get('/parsers')).json.children).toContainEqual(pdf);
    const { children } = (await tika.get('/parsers/details')).json;
    expect(children.find(({ name }) => name === 'pdf').supportedTypes).toContain('application/pdf');
    expect((await tika.get('/detectors')).json.composite).toBe(true);
    expect((await tika.get('/parsers', TEXT)).text).toContain('\n  pdf\n');
    expect((await tika.get('/mime-types', { accept: 'text/html' })).text).toContain('<pre>');
  });
});

describe('headers', () => {
  test.each([
    [{ 'content-disposition': 'attachment; filename=a.csv', 'file-name': 'b.txt' }, 'text/csv'],
    [{ 'file-name': 'a.csv' }, 'text/csv'],
    [{ 'content-type': 'text/html' }, 'text/html'],
    ...['*/*', 'application/octet-stream', 'application/x-www-form-urlencoded', '', 'junk'].map(
      (type) => [{ 'content-type': type }, 'text/plain'],
    ),
    [{ 'content-type': 'application/json' }, 'application/json'],
  ])('with %j, text is read as %s', async (headers, type) => {
    const { json } = await tika.put('/tika/text', 'a,b\n1,2\n', headers);
    expect(json['Content-Type'].split(';')[0]).toBe(type);
  });

  test('markup that is declared as plain text is read so', async () => {
    const read = async (type) =>
      (await tika.put('/tika', PAGE, { ...TEXT, 'content-type': type })).text;
    expect(await read('text/plain')).toContain('<h1>');
    expect(await read('application/xml')).not.toContain('<h1>');
  });

  test.each([
    ...['application/msword', 'application/vnd.ms-word', 'application/x-gzip-compressed'],
    ...['application/zip', 'image/png', 'text/plain', 'text/html', 'application/x-unheard-of'],
  ])('believes the bytes of a file sent as %s', async (type) => {
    for (const body of [pdfOf(['Low water']), 'Low water', gzipSync('Low water')]) {
      const { text } = await tika.put('/tika', body, { ...TEXT, 'content-type': type });
      expect(text).toContain('Low water');
    }
  });

  test('unzips a request and zips an answer, of any size', async () => {
    for (const text of [PROSE, `${PROSE}\n\n`.repeat(30_000).trim()]) {
      const encodings = { 'content-encoding': 'gzip', 'accept-encoding': 'gzip, deflate' };
      const { headers, bytes } = await tika.put('/tika', gzipSync(text), { ...TEXT, ...encodings });
      expect(headers['content-encoding']).toBe('gzip');
      expect(gunzipSync(bytes).toString().split(PROSE)).toHaveLength(text.split(PROSE).length);
    }
  });

  test('passes on a password', async () => {
    const encoded = { 'Password_Base64_UTF-8': Buffer.from('合言葉').toString('base64') };
    expect((await tika.put('/tika', 'fault:locked 合言葉', encoded)).text).toContain('Unlocked');
    expect((await tika.put('/tika', 'fault:locked x', { Password: 'x' })).text).toContain(
      'Unlocked',
    );
  });

  test('caps the text, and says so', async () => {
    const reached = 'X-TIKA:EXCEPTION:write_limit_reached';
    const read = async (path, file, headers) => (await tika.put(path, file, headers)).json;
    expect(await read('/tika/text', PROSE, { writeLimit: 11 })).toMatchObject({
      [CONTENT]: 'The harbour\n',
      [reached]: 'true',
    });
    expect(await read('/tika/text', PROSE, { writeLimit: PROSE.length })).not.toHaveProperty([
      reached,
    ]);
    expect(await read('/rmeta/text', ARCHIVE, { writeLimit: 2 })).toHaveLength(1);
    const onward = { writeLimit: 2, throwOnWriteLimitReached: 'false' };
    expect(await read('/rmeta/text', ARCHIVE, onward)).toHaveLength(4);
    const [cut] = await read('/rmeta/xml', '<html><p>a &amp; <b>bc</b> d<br>e<p>f', {
      writeLimit: 5,
    });
    expect(cut[CONTENT]).toMatch(/<body><p>a &amp; <b>b<\/b><\/p><\/body><\/html>$/);
  });

  test('caps or skips embedded documents', async () => {
    const capped = (await tika.put('/rmeta', ARCHIVE, { maxEmbeddedResources: 1 })).json;
    expect(capped).toHaveLength(2);
    expect(capped[0]['X-TIKA:EXCEPTION:embedded_resource_limit_reached']).toBe('true');
    const skip = { 'X-Tika-Skip-Embedded': 'true' };
    expect((await tika.put('/rmeta', ARCHIVE, skip)).json).toHaveLength(1);
  });

  test('takes input metadata, and the options of a form’s part', async () => {
    const { json } = await tika.put('/meta', PROSE, { ...JSON_ONLY, meta_caseNumber: '7' });
    expect(json.caseNumber).toBe('7');
    const [body, type] = formOf(
      [['Content-Disposition: form-data; name="note"'], 'not this'],
      [['Content-Disposition: form-data; name="f"; filename="a.txt"', 'writeLimit: 3'], PROSE],
    );
    const [entry] = (await tika.post('/rmeta/form/text', body, { ...type, writeLimit: 50 })).json;
    expect(entry).toMatchObject({ resourceName: 'a.txt', [CONTENT]: 'The\n' });
  });
});

describe('status codes', () => {
  test.each([
    [204, '/unpack', PROSE, {}],
    [400, '/tika', PROSE, { 'X-Tika-PDFnoSuchOption': 'true' }],
    [400, '/tika', PROSE, { 'X-Tika-PDFOcrStrategy': 'sometimes' }],
    [400, '/rmeta', PROSE, { 'X-Tika-OCRdensity': 'thick' }],
    [400, '/rmeta', PROSE, { writeLimit: 'many' }],
    [400, '/tika', PROSE, { 'content-encoding': 'gzip' }],
    [400, '/meta/dc:creator', 'fault:halfway', {}],
    [404, '/meta/dc:creator', PROSE, {}],
    [404, '/meta/constructor', PROSE, {}],
    [406, '/rmeta', PROSE, { accept: 'image/png' }],
    [200, '/tika', '', {}],
    [200, '/tika', PROSE, { 'X-Tika-PDFextractInlineImages': '1', 'X-Tika-OCRskipOcr': 'no' }],
    [200, '/tika', PROSE, { 'X-Tika-OCRLanguage': 'eng+deu', 'X-Tika-PDFOcrStrategy': 'no_ocr' }],
    [200, '/meta/dc:title', 'fault:halfway', {}],
    [501, '/translate/all/any/fr', PROSE, {}],
  ])('%i from %s for "%.20s" with %j', async (status, path, body, headers) => {
    expect((await tika.put(path, body, headers)).status).toBe(status);
  });

  test.each([
    [415, 'unsupported-type', '/tika', UNKNOWN, {}],
    [422, 'encrypted', '/tika/text', 'fault:locked x', {}],
    [422, 'malformed', '/tika', 'fault:halfway', TEXT],
    [422, 'malformed', '/meta', 'fault:halfway', {}],
    [422, 'limit-exceeded', '/unpack', ARCHIVE, { unpackMaxBytes: 5 }],
    [422, 'limit-exceeded', '/tika', 'fault:spin', { 'X-Tika-Timeout-Millis': 50 }],
    [422, 'crashed', '/tika', 'fault:die', {}],
  ])('%i with no body for %s, and the next file is read', async (status, code, ...sent) => {
    const [failed, next] = await Promise.all([tika.put(...sent), tika.put('/tika', PROSE, TEXT)]);
    expect(failed).toMatchObject({ status, text: '', headers: { 'x-weblode-error': code } });
    expect(next.text).toBe(`${PROSE}\n`);
  });

  test('/rmeta answers 200 with what it could read, and the exception', async () => {
    const exception = 'X-TIKA:EXCEPTION:container_exception';
    expect((await tika.put('/rmeta/text', 'fault:halfway')).json).toMatchObject([
      { [CONTENT]: 'The first half\n', [exception]: expect.stringContaining('rest is missing') },
    ]);
    expect((await tika.put('/rmeta/text', 'fault:locked x')).json).toMatchObject([
      {
        'Content-Type': 'application/x-fault',
        [exception]: expect.stringContaining('EncryptedDocumentException'),
      },
    ]);
    const [outer, inner] = (await tika.put('/rmeta', buildZip({ a: 'fault:locked x' }))).json;
    expect(outer).not.toHaveProperty([exception]);
    expect(inner['X-TIKA:EXCEPTION:embedded_exception']).toContain('EncryptedDocumentException');
  });
});

describe('the requests of', () => {
  const PDF = pdfOf('High water', 'Low water');

  test('tika-python', async () => {
    const disposition = String.raw`attachment; filename=b'caf\xc3\xa9; "2".pdf'`;
    const sent = { ...JSON_ONLY, 'content-disposition': disposition };
    const [entry] = (await tika.put('/rmeta/text', PDF, sent)).json;
    expect(entry.resourceName).toBe('café; "2".pdf');
    expect(entry[CONTENT]).toMatch(/High water\s+Low water/);
  });

  test.each([
    '/tika/form',
    '/tika/form/text',
    '/meta/form',
    '/rmeta/form/text',
    '/rmeta/form/html',
  ])('tika-client and paperless-ngx, to %s', async (path) => {
    const disposition = 'Content-Disposition: form-data; name="upload-file"; filename="t.pdf"';
    const [body, type] = formOf([[disposition, 'Content-Type: application/pdf'], PDF]);
    const named = { 'content-disposition': 'attachment; filename="t.pdf"' };
    const { json } = await tika.post(path, body, { ...type, ...named, ...JSON_ONLY });
    const [entry] = [json].flat();
    expect(entry).toMatchObject({
      'Content-Type': 'application/pdf',
      'X-TIKA:Parsed-By': ['weblode', 'pdf'],
      'Content-Length': String(PDF.length),
      'xmpTPg:NPages': '2',
      'dc:title': 'Tides',
      'dcterms:created': '2020-01-02T03:04:05Z',
    });
    expect(entry[CONTENT]?.includes('High water') ?? 'none').toBe(
      path === '/meta/form' ? 'none' : true,
    );
  });

  test('paperless-ngx, for the HTML of a mail, whatever its meta tags claim', async () => {
    const metas =
      '<meta name="cp:revision" content="1.5"><meta name="X-TIKA:content" content="no">';
    const sent = { ...JSON_ONLY, 'content-type': 'text/html', 'content-encoding': 'gzip' };
    const { json } = await tika.put('/tika/text', gzipSync(`${metas}<p>Grüße`), sent);
    expect(json[CONTENT]).toBe('Grüße\n');
    expect(json).not.toHaveProperty(['cp:revision']);
  });

  test('Open WebUI', async () => {
    const inline = { 'X-Tika-PDFextractInlineImages': 'true' };
    const sent = { accept: '*/*', 'content-type': 'application/pdf', ...inline };
    expect((await tika.put('/tika/text', PDF, sent)).json).toMatchObject({
      'Content-Type': 'application/pdf',
      [CONTENT]: expect.stringContaining('Low water'),
    });
  });

  test('Haystack, which stops at the end of any div', async () => {
    const page = '<html><div class="page"><div>One</div><form>Two</form></div><p>Three';
    const [entry] = (await tika.put('/rmeta/xml', page, JSON_ONLY)).json;
    expect(entry[CONTENT].split('</div>')[0]).toMatch(/One.*Two.*Three/s);
  });

  test.each(['/rmeta/xml', '/tika/rmeta/xml'])('Haystack, to %s', async (path) => {
    const [entry] = (await tika.put(path, PDF, JSON_ONLY)).json;
    const pages = entry[CONTENT].split('<div class="page">').slice(1);
    expect(pages.map((page) => page.replace(/<[^>]*>/g, '').trim())).toEqual([
      'High water',
      'Low water',
    ]);
  });
});
