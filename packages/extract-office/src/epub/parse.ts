// EPUB 2 and 3 (W3C EPUB 3.3).
import { ExtractError, type Output, type Parse } from '@weblode/extract-core';
import { type Package, packageParser } from '../package/package.js';
import type { XmlNode } from '../package/xml-tree.js';
import { LinkedSheets } from './linked-sheets.js';

const DUBLIN_CORE =
  /^dc:(?:title|creator|subject|description|publisher|contributor|type|format|identifier|language|rights|source|relation|coverage)$/;
const XHTML = 'application/xhtml+xml';

export const parse: Parse = packageParser(prefixOf, async (parts: Package): Promise<void> => {
  const path = await findPackageDocument(parts);
  const book = await parts.tree(path, 'main');
  writeMetadata(book, parts.output);
  const items = new Map<string | undefined, { name: string; type: string }>();
  for (const { attributes } of book.find('item')) {
    const { id, href = '', 'media-type': type = '' } = attributes;
    items.set(id, { name: parts.resolve(path, href), type });
  }
  const spine = new Set(
    book.find('itemref').flatMap(({ attributes }) => items.get(attributes.idref) ?? []),
  );
  // Books without DRM list their obfuscated fonts here too.
  const ciphers = (await parts.treeIfPresent('META-INF/encryption.xml')).find('CipherReference');
  const encrypted = new Set(ciphers.map(({ attributes }) => parts.resolve('', attributes.URI)));
  if ([...spine].some(({ name }) => encrypted.has(name))) {
    throw new ExtractError('encrypted', 'The book is protected by DRM. Use a copy without it.');
  }
  const sheets = new LinkedSheets(parts);
  for (const { name, type } of spine) {
    if (type.startsWith('image/')) continue;
    parts.output.start('div', { class: 'chapter' });
    await parts.withBytes(name, async (chapter) =>
      parts.output.inline({ content: await sheets.putInto(name, chapter), name, type: XHTML }),
    );
    parts.output.end();
  }
  for (const { name, type } of items.values()) {
    if (/^(?:image|audio|video)\//.test(type) && !encrypted.has(name)) await parts.embedFile(name);
  }
});

/** The container's few vocabularies share no names, so only Dublin Core needs a prefix. */
function prefixOf(namespace: string): string {
  return namespace.startsWith('http://purl.org/dc/elements/') ? 'dc' : '';
}

async function findPackageDocument(parts: Package): Promise<string> {
  const container = await parts.treeIfPresent('META-INF/container.xml');
  const listed = container.find('rootfile')[0]?.attributes['full-path'];
  const path = listed
    ? parts.resolve('', listed)
    : parts.zip.entries.find(({ name }) => name.endsWith('.opf'))?.name;
  if (!path) throw new ExtractError('malformed', 'The book has no package document.');
  return path;
}

function writeMetadata(book: XmlNode, output: Output): void {
  output.set('epub:version', book.attributes.version);
  const metadata = book.child('metadata');
  // The oldest books wrap their Dublin Core in one more element, and capitalise it.
  const fields = (metadata?.child('dc-metadata') ?? metadata)?.children ?? [];
  for (const { name, attributes, text } of fields) {
    const dateKey = attributes.event === 'modification' ? 'dcterms:modified' : 'dcterms:created';
    const key = name.toLowerCase();
    if (DUBLIN_CORE.test(key)) output.add(key, text);
    else if (attributes.property === 'dcterms:modified') output.set('dcterms:modified', text);
    else if (key === 'dc:date') output.add(dateKey, text);
  }
}
