import { elementsAmong, microdataElements } from './elements-named.js';
import { valueOf as textOf } from './navigation.js';
import type { ElementNode, Tree } from './tree.js';
import { visibleText } from './visible-text.js';

/** A thing that a page describes, in the form of JSON-LD: its `@type`, and its properties. */
export type DataItem = Record<string, unknown>;

export interface StructuredData {
  /** The members of a list or of a `@graph` are items of their own. */
  jsonLd: DataItem[];
  /** A property that occurs more than once is an array. `@type` is the last part of `itemtype`. */
  microdata: DataItem[];
  /** By property, such as `og:title` or `article:author`. */
  openGraph: Record<string, string[]>;
}

const OPEN_GRAPH = /^(?:og|article|book|profile|product|music|video):/;
const JSON_STRING_OR_STRAY_COMMA = /"(?:[^"\\]|\\.)*"|,(?=\s*[\]}])/gs;

/** Where an element keeps its value, by the HTML standard's section on microdata. */
const VALUE_ATTRIBUTES = new Map(
  Object.entries({
    src: 'audio embed iframe img source track video',
    href: 'a area link',
    data: 'object',
    value: 'data meter',
    datetime: 'time',
  }).flatMap(([attribute, names]) => names.split(' ').map((name) => [name, attribute] as const)),
);

/**
 * What a page says about itself for machines. Addresses are as written, a script that is not JSON
 * is passed over, and `itemref` is not followed.
 */
export function structuredData(tree: Tree): StructuredData {
  const data: StructuredData = { jsonLd: [], microdata: [], openGraph: {} };
  const open: { item: DataItem; end: number }[] = [];
  let templateEnd = 0;
  for (const id of elementsAmong(tree, ['meta', 'script', 'template'], microdataElements(tree))) {
    if (id < templateEnd) continue;
    const node = tree.nodes[id] as ElementNode;
    const { type, property, name, content, itemscope, itemprop, itemtype } = node.attributes;
    if (node.name === 'template') templateEnd = node.end;
    else if (node.name === 'script' && /ld\+json/i.test(type)) {
      data.jsonLd = data.jsonLd.concat(readJsonLd(textOf(tree, id)));
    } else if (node.name === 'meta' && content !== undefined) {
      const key = (property ?? name ?? '').trim().toLowerCase();
      if (OPEN_GRAPH.test(key))
        data.openGraph[key] = [...(data.openGraph[key] ?? []), content.trim()];
    }
    if (itemscope === undefined && itemprop === undefined) continue;

    while (open.length > 0 && open[open.length - 1].end <= id) open.pop();
    const owner = itemprop === undefined ? undefined : open.at(-1)?.item;
    const itemType = itemtype?.trim().split(/[/#]/).at(-1);
    const item = itemscope === undefined ? undefined : itemType ? { '@type': itemType } : {};
    if (owner) addProperty(owner, itemprop, item ?? propertyValue(tree, node, id));
    else if (item) data.microdata.push(item);
    if (item) open.push({ item, end: node.end });
  }
  return data;
}

function readJsonLd(script: string): DataItem[] {
  // Templates leave comment marks around the JSON, line breaks in strings and commas at the ends of lists.
  const bare = script.replace(/<!\[CDATA\[|\]\]>/g, '');
  const json = bare
    .slice(bare.search(/[{[]/), Math.max(bare.lastIndexOf('}'), bare.lastIndexOf(']')) + 1)
    .replace(JSON_STRING_OR_STRAY_COMMA, (token) =>
      token === ',' ? '' : token.replace(/[\t\n\r]/g, ' '),
    );
  try {
    return [JSON.parse(json)]
      .flat()
      .flatMap((item) => item?.['@graph'] ?? item)
      .filter((item) => typeof item === 'object' && item !== null);
  } catch {
    return [];
  }
}

function propertyValue(tree: Tree, { name, attributes }: ElementNode, id: number): string {
  const value = attributes.content ?? attributes[VALUE_ATTRIBUTES.get(name) ?? ''];
  return (value ?? visibleText(tree, id)).trim();
}

function addProperty(item: DataItem, names: string, value: unknown): void {
  for (const name of names.match(/\S+/g) ?? []) {
    if (name === '__proto__') continue;
    const earlier = Object.hasOwn(item, name) ? item[name] : undefined;
    if (Array.isArray(earlier)) earlier.push(value);
    else item[name] = earlier === undefined ? value : [earlier, value];
  }
}
