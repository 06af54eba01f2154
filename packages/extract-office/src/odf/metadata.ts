import type { Output } from '@weblode/extract-core';
import type { XmlNode } from '../package/xml-tree.js';

/** Tika 3's keys. In OpenDocument, `dc:creator` is whoever saved the file last. */
const KEYS = new Map<string, readonly string[]>([
  ['dc:title', ['dc:title']],
  ['dc:description', ['dc:description']],
  ['dc:subject', ['dc:subject', 'cp:subject']],
  ['dc:language', ['dc:language']],
  ['dc:creator', ['dc:creator', 'meta:last-author']],
  ['dc:date', ['dcterms:modified']],
  ['meta:initial-creator', ['dc:creator', 'meta:initial-author']],
  ['meta:creation-date', ['dcterms:created']],
  ['meta:print-date', ['meta:print-date']],
  ['meta:keyword', ['meta:keyword', 'dc:subject']],
  ['meta:generator', ['generator']],
  ['meta:editing-cycles', ['editing-cycles']],
  ['meta:editing-duration', ['Edit-Time']],
]);

const COUNTS = ['page', 'paragraph', 'word', 'character', 'table', 'object', 'image'];

/** Writes the properties under an `office:meta` element. Dates stay as written: they have no zone. */
export function writeMetadata(root: XmlNode, output: Output): void {
  for (const [name, keys] of KEYS) {
    for (const { text } of root.find(name)) for (const key of keys) output.add(key, text);
  }
  for (const { attributes, text } of root.find('meta:user-defined')) {
    if (attributes['meta:name']) output.set(`custom:${attributes['meta:name']}`, text);
  }
  for (const { attributes } of root.find('meta:document-statistic')) {
    for (const count of COUNTS)
      output.set(`meta:${count}-count`, attributes[`meta:${count}-count`]);
    output.set('xmpTPg:NPages', attributes['meta:page-count']);
  }
}
