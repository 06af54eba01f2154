import { parseHtml } from '@weblode/html-tree';
import { expect, test } from 'vitest';
import { findSoundLinks } from '../index.js';

const baseUrl = 'http://example.org/';
const find = (html, options) => findSoundLinks(parseHtml(html), { baseUrl, ...options });

test.each([
  ['<a href="a.MP3?x=1.html#t=5">', 'a.MP3?x=1.html', 'MPEG'],
  ['<map><area href="a.aifc"></map>', 'a.aifc', 'AIFF'],
  ['<embed src="a.kar">', 'a.kar', 'MIDI'],
  ['<object data="a" type="Audio/X-WAV"></object>', 'a', 'WAVE'],
  ['<bgsound src="a.au">', 'a.au', 'AU'],
  ['<a href="a" type="audio/amr">', 'a', null],
  ['<audio src="stream"></audio>', 'stream', null],
  ['<p><audio></p><source src="x.mp3"></audio>', 'x.mp3', 'MPEG'],
  ['<audio><span><source src="a"></span></audio>', 'a', null],
  ['<audio><source src="a" type="audio/ogg; codecs=opus"></audio>', 'a', 'Ogg'],
  ['<base href="/b/"><a href="a b.m4a">', 'b/a%20b.m4a', 'AAC'],
])('%s is a sound link', (html, path, format) => {
  expect(find(html)).toMatchObject([{ url: baseUrl + path, format }]);
});

test.each([
  '<a href="a.mp3.html">',
  '<a href="play?file=a.mp3">',
  '<a href="a.mp3/">',
  '<a href="http://example.au">',
  '<a href="/whois/example.com.au">',
  '<a href="mailto:me@example.au">',
  '<a href="javascript:play/a.mp3">',
  '<a href="a.m3u" type="audio/x-mpegurl">',
  '<video><source src="a.ogg"></video>',
  '<source src="a.ogg" type="video/ogg"><source src="a.webp">',
  '<audio src="data:audio/wav;base64,AAAA"></audio>',
])('%s is not', (html) => {
  expect(find(html)).toEqual([]);
});

test('the anchor falls back on alt, title and aria-label', () => {
  const links = find(`<a href=1.mp3 title=no>text</a> <a href=2.mp3 title=no><img alt=alt></a>
    <a href=3.mp3 title=title aria-label=no></a> <audio aria-label=label><source src=4.mp3>No player</audio>`);
  expect(links.map(({ anchor }) => anchor)).toEqual(['text', 'alt', 'title', 'label']);
});

test('takes ten words a side, stop words counted, and stops at another link', () => {
  const [link] = find(
    '<p>1 2 3 4 5 6 7 8 9 of the <a href=a.mp3>a</a> soft rain <a href=b>b</a> far',
  );
  expect(link).toMatchObject({ before: '2 3 4 5 6 7 8 9 of the', after: 'soft rain' });
});

test('counts the URLs that are known to answer with audio', () => {
  const known = new Set([`${baseUrl}get?id=1`]);
  expect(find('<a href="get?id=1#x">one</a><a href="get?id=2">two</a>', { known })).toMatchObject([
    { anchor: 'one' },
  ]);
});
