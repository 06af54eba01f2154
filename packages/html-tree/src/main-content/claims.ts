import { elementsAmong, microdataElements } from '../elements-named.js';
import type { ElementNode, TextNode, Tree } from '../tree.js';
import { wordsOf } from './marks.js';

/** What a page says of itself as a whole. */
export interface Claims {
  /** The content of its `meta` elements, by name in lower case. */
  readonly meta: ReadonlyMap<string, string>;
  /** Its schema.org and Open Graph types, and the words of its body's class, each with a prefix. */
  readonly claims: readonly string[];
  /** The start of its JSON-LD, unparsed. */
  readonly linkedData: string;
}

const DECLARED_TYPE = /"@type"\s*:\s*\[?\s*"(\w+)/g;
const LINKED_DATA_READ = 16_000;

export function readClaims(tree: Tree): Claims {
  const { nodes } = tree;
  const meta = new Map<string, string>();
  const claims = new Set<string>();
  let linkedData = '';
  for (const id of elementsAmong(tree, ['meta', 'script', 'body'], microdataElements(tree))) {
    const { name, attributes, end } = nodes[id] as ElementNode;
    if (name === 'meta') {
      const key = (attributes.property ?? attributes.name ?? attributes.itemprop)?.toLowerCase();
      if (key && attributes.content && !meta.has(key)) meta.set(key, attributes.content);
    } else if (name === 'script') {
      if (attributes.type !== 'application/ld+json' || end === id + 1) continue;
      linkedData += (nodes[id + 1] as TextNode).text?.slice(
        0,
        LINKED_DATA_READ - linkedData.length,
      );
    } else if (name === 'body') {
      for (const word of wordsOf(attributes.class ?? '')) claims.add(`body:${word}`);
    }
    if (attributes.itemtype) claims.add(`type:${/\w*$/.exec(attributes.itemtype.slice(-40))?.[0]}`);
  }
  for (const [, type] of linkedData.matchAll(DECLARED_TYPE)) claims.add(`type:${type}`);
  claims.add(`og:${wordsOf(meta.get('og:type') ?? '')}`);
  return { meta, claims: [...claims], linkedData };
}
