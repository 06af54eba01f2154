import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readXml, type XmlOptions } from './read.js';

async function trace(xml: string | Uint8Array, chunkSize = 1000, options?: XmlOptions) {
  const bytes = Buffer.from(xml);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const events: string[] = [];
  const { damage } = await readXml(
    chunks(),
    {
      start(name, attributes) {
        const own = Object.entries(attributes).filter(([key]) => !key.startsWith('xmlns'));
        events.push(`(${name}${own.map(([key, value]) => ` ${key}=${value}`).join('')}|`);
      },
      text: (text) => events.push(text),
      end: () => events.push(')'),
    },
    options,
  );
  return events.join('') + (damage ?? '');
}

test('gives the same events however the bytes are cut', async () => {
  const xml = (padding) => `<?pi a>b?><!DOCTYPE r [<!-- it's ] --><!ENTITY e "x&amp;>y">]>
${' '.repeat(2 ** 16 - padding)}<r a = 'b>"' c="&lt;/">木&e;&#x1F3B5;\r\n<![CDATA[<&]]><e/><!-- <no> --></r >`;
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 500, max: 70_000 }), fc.nat(170), async (size, padding) => {
      expect(await trace(xml(padding), size)).toBe('(r a=b>" c=</|木x&>y🎵\n<&(e|))');
    }),
  );
});

test('renames prefixes by namespace, within their scope', async () => {
  const xml = '<a xmlns="one" xmlns:x="two"><x:b x:k="1"><x:b xmlns:x="else"/><x:b/></x:b></a>';
  const prefixOf = (uri: string) => ({ one: 'o', two: 't' })[uri];
  expect(await trace(xml, 1000, { prefixOf })).toBe('(o:a|(t:b t:k=1|(x:b|)(t:b|)))');
});

test.each([
  Buffer.from('\ufeff<a>é</a>', 'utf16le'),
  Buffer.from('<a>é</a>', 'utf16le').swap16(),
  Buffer.from('\ufeff<a>é</a>'),
  Buffer.from('<?xml version="1.0" encoding="ISO-8859-1"?><a>é</a>', 'latin1'),
  Buffer.from('<?xml version="1.0" encoding="UTF-16"?><a>é</a>'),
])('reads encoding %#', async (bytes) => {
  expect(await trace(bytes, 3)).toBe('(a|é)');
});

test.each([
  ['<a><b>cut', '(a|(b|cut))truncated'],
  ['<a><b>1 < 2 & 3</a>', '(a|(b|1 < 2 & 3))malformed'],
  ['<a></b>x</a>', '(a|x)malformed'],
  ['<a><b>x</b><c k="v', '(a|(b|x))truncated'],
  ['<a><![CDATA[cut', '(a|cut)truncated'],
  ['<a>AT&T <b>and</b> more;</a>', '(a|AT&T (b|and) more;)'],
  ['<!DOCTYPE a [<!ENTITY x "<b>y</b>">]><a>&x;</a>', '(a|<b>y</b>)'],
  ['<a>x <= y, <5 > z</a>', '(a|x <= y, <5 > z)malformed'],
  ['plain', 'malformed'],
  ['<!DOCTYPE a [<!ENTITY x SYSTEM "other.txt">]><a>&x;</a>', '(a|&x;)'],
  ['<a>caf&eacute;&mdash;&amp;nbsp;&notaname;</a>', '(a|café—&nbsp;&notaname;)'],
])('reads past %s', async (xml, events) => {
  expect(await trace(xml)).toBe(events);
});

test('stops an entity bomb', async () => {
  const levels = Array.from(
    { length: 9 },
    (_, i) => `<!ENTITY e${i} "${`&e${i + 1};`.repeat(10)}">`,
  );
  const bomb = trace(`<!DOCTYPE a [${levels.join('')}<!ENTITY e9 "">]><a>&e0;</a>`);
  await expect(bomb).rejects.toMatchObject({ code: 'limit-exceeded' });
});
