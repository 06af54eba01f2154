import { type ElementNode, elementsNamed, type Tree, titleOf } from '@weblode/html-tree/nodes';
import type { Output } from '../parser.js';

/** Names of `<meta>` elements that also have a standard key. */
const STANDARD_KEYS = new Map([
  ['author', 'dc:creator'],
  ['description', 'dc:description'],
  ['keywords', 'dc:subject'],
  ['content-language', 'Content-Language'],
]);

/** A page may not speak for the reader of the page. */
const RESERVED_KEY = /^(?:x-tika:|resourcename$|content-(?:type|encoding|length)$)/i;

/** Writes a parsed page with the metadata that it declares. */
export function writePage(tree: Tree, output: Output): void {
  const elements = (name: string): ElementNode[] =>
    elementsNamed(tree, name).map((id) => tree.nodes[id] as ElementNode);
  for (const { attributes } of elements('html')) output.set('Content-Language', attributes.lang);
  for (const meta of elements('meta')) writeMeta(meta, output);
  output.set('dc:title', titleOf(tree));
  output.page(tree);
}

function writeMeta({ attributes }: ElementNode, output: Output): void {
  const key = attributes.name ?? attributes.property ?? attributes['http-equiv'];
  if (!key || RESERVED_KEY.test(key)) return;
  const { content } = attributes;
  output.add(key, content);
  const name = key.toLowerCase();
  const standardKey = STANDARD_KEYS.get(name);
  if (standardKey) output.add(standardKey, content);
  if (name === 'icbm' || name === 'geo.position') {
    const [, latitude, longitude] = content?.match(/^\s*(-?[\d.]+)[\s,;]+(-?[\d.]+)/) ?? [];
    output.set('geo:lat', latitude);
    output.set('geo:long', longitude);
  }
}
