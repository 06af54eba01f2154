import { expect, test } from 'vitest';
import { convert } from '../../test/read.js';
import { readXml } from '../xml/index.js';

const xhtml = (html) => convert(html, 'xhtml', { mime: 'text/html' });
const bodyOf = (page) => /<body>(.*)<\/body>/s.exec(page)[1];

test('writes a page with its metadata in the head', async () => {
  const page = await xhtml('<title>A & "B"</title><meta name=author content=C><h1>D</h1>');
  expect(page).toContain('<meta name="dc:creator" content="C" />');
  expect(page).toContain('<title>A &amp; &quot;B&quot;</title>');
  expect(bodyOf(page)).toBe('<h1>D</h1>\n');
});

test('leaves out whatever could run or submit', async () => {
  const page = await xhtml(`<p onclick=a() style=color:red class=b><a href=JavaScript:c()>d</a></p
    ><script>e()</script><form action=/f><button>g</button></form><iframe src=/h></iframe>`);
  expect(bodyOf(page)).toBe('<p class="b"><a>d</a></p>\n<div>g</div>\n');
});

test('is well-formed whatever the HTML was', async () => {
  const page = await xhtml('<o:p a"b=1>a\x01<br><img src=b alt="<"><x!>&lt;&nbsp;<p></p>');
  expect(bodyOf(page)).toBe('a <br /><img src="b" alt="&lt;" />&lt;\u00a0<p></p>\n');
  expect(await readXml(Buffer.from(page), {})).toMatchObject({ damage: null });
});
