import { expect, test } from 'vitest';
import { gainOf, isEmptyShell } from './signs.js';

const SCRIPT = '<script type=module src="/app.js"></script>';

test.each([
  [true, `<title>App</title><noscript>Turn scripts on.</noscript><div id="root"></div>${SCRIPT}`],
  [true, `<nav>${'Menu '.repeat(50)}</nav><main>Loading…</main>${SCRIPT}`],
  [true, `<app-root></app-root><!-- <p>${'old '.repeat(50)}</p> -->${SCRIPT}`],
  [true, `<BODY><SCRIPT>document.write("<p>${'words '.repeat(50)}</p>")</SCRIPT>`],
  [false, '<div id="root"></div>'],
  [false, '<div id="root"></div><script type="application/ld+json">{}</script>'],
  [false, `<p>Short.</p>${SCRIPT}`],
  [false, `<img src="photo.jpg">${SCRIPT}`],
  [false, `<p>${'Words. '.repeat(30)}</p><div id="comments"></div>${SCRIPT}`],
])('is an empty shell: %s, %s', (expected, html) => {
  const response = { headers: { 'content-type': 'text/html' }, body: Buffer.from(html) };
  expect(isEmptyShell(response)).toBe(expected);
});

test('finds no gain in another spelling of the same page', () => {
  const before = `<P>caf&eacute; <A HREF=/a?b&c>x</A><script>"code"</script>`;
  const after = '<html><body><p>café <a href="/a?b&amp;c">x</a><a href="#top"></a></p>';
  expect(gainOf(before, after).added).toEqual([]);
  expect(gainOf(before, `${after}new<a href="#/route"></a>`).added).toEqual(['new', '#/route']);
});
