import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { convert, read } from '../../test/read.js';

const RECORD = `<?xml version="1.0"?><record xmlns:d="http://purl.org/dc/elements/1.1/">
  <d:title>Tides</d:title><d:subject><bag><li>sea</li><li>moon</li></bag></d:subject>
  <title>Other</title><note>High <em>water</em>, twice<ref>daily</ref></note></record>`;

const RSS = `<rss xmlns:c="http://purl.org/rss/1.0/modules/content/" xmlns:m="urn:media"><channel>
  <title>A &amp; B</title><description>Talks</description><image><title>Logo</title></image>
  <item><m:title>Cover</m:title><title>One &lt;1&gt;</title><link>https://example.org/1</link>
  <description>First</description><c:encoded><![CDATA[<p>First <b>talk</b></p>]]></c:encoded>
  <enclosure url="1.mp3"/></item></channel></rss>`;

const ATOM = `<feed xmlns="http://www.w3.org/2005/Atom"><title type="html">A &lt;i>B&lt;/i></title>
  <updated>2020-01-02T03:04:05Z</updated><entry><title>One</title><link rel="self" href="/no"/>
  <link href="/1"/><summary>a &lt;b></summary><content type="xhtml">
  <div xmlns="http://www.w3.org/1999/xhtml"><p>c <a href="/d">d</a></p></div></content></entry></feed>`;

test('reads the text and the Dublin Core of any XML', async () => {
  const { text, metadata } = await read(RECORD);
  expect(text).toBe('Tides\nsea\nmoon\nOther\nHigh water, twice daily');
  expect(metadata).toMatchObject({ 'dc:title': 'Tides', 'dc:subject': ['sea', 'moon'] });
});

test("leaves out a drawing's styles", async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg"><style>a{}</style><text>Map</text></svg>';
  expect((await read(svg)).text).toBe('Map');
});

test('keeps the text of XML that is cut short, and says so', async () => {
  const { text, warnings } = await read(RECORD.slice(0, RECORD.indexOf('moon')));
  expect(text).toBe('Tides\nsea');
  expect(warnings.map(({ code }) => code)).toEqual(['truncated']);
});

test('never reads an external entity', async () => {
  const doctype = `<!DOCTYPE a [<!ENTITY b SYSTEM "${import.meta.url}"><!ENTITY c "sea">]>`;
  const { text } = await read(`<?xml version="1.0"?>${doctype}<a>&c; &b;</a>`);
  expect(text).toMatch(/^sea\s*(?:&b;)?$/);
});

test('reads RSS', async () => {
  expect((await convert(RSS, 'markdown')).split('\n\n')).toEqual([
    '# A & B',
    'Talks',
    '## [One \\<1>](https://example.org/1)',
    'First **talk**',
    '[1.mp3](1.mp3)',
  ]);
});

test('reads RSS 1.0, whose items follow the channel', async () => {
  const { text } = await read(`<r:RDF xmlns:r="urn:rdf" xmlns="http://purl.org/rss/1.0/">
    <channel><title>A</title></channel><item><title>B</title></item></r:RDF>`);
  expect(text).toBe('A\nB');
});

test('reads Atom', async () => {
  expect(await convert(ATOM, 'markdown')).toBe('# A B\n\n## [One](/1)\n\na \\<b>\n\nc [d](/d)');
  expect((await read(ATOM)).metadata).toMatchObject({
    'dc:title': 'A B',
    'dcterms:modified': '2020-01-02T03:04:05Z',
  });
});

test('survives fuzzing', () =>
  fuzz(
    [RECORD, RSS, ATOM].map((xml) => Buffer.from(xml)),
    read,
  ));
