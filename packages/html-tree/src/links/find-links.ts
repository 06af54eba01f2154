import { type ElementNode, isElement, type Tree } from '../tree.js';
import { anchorOf } from './anchor.js';
import { addContext } from './context.js';
import type { FindLinksOptions, Link } from './link.js';

const ADDRESS_ATTRIBUTES: ReadonlyMap<string, string> = new Map([
  ['a', 'href'],
  ['area', 'href'],
  ['link', 'href'],
  ['frame', 'src'],
  ['iframe', 'src'],
  ['embed', 'src'],
  ['audio', 'src'],
  ['source', 'src'],
  ['bgsound', 'src'],
  ['object', 'data'],
]);

/** A fragment that a URL holds as it is written. */
const PLAIN_FRAGMENT = /^[\w.:-]*$/;

/**
 * Lists the links of `a`, `area`, `link`, `frame`, `iframe`, `embed`, `object`, `audio`, `source`
 * and `bgsound` elements in document order, repeats included. Addresses that are not valid URLs,
 * and links inside a `template`, are left out. Takes linear time.
 */
export function findLinks(tree: Tree, options: FindLinksOptions = {}): Link[] {
  const { linking, baseHref } = findLinkingElements(tree);
  const pageUrl = options.baseUrl?.toString();
  const base = (baseHref === undefined ? null : resolve(baseHref, pageUrl)) ?? pageUrl;
  const links: Link[] = [];
  const resolveOnPage = resolverFor(base);
  for (const node of linking) {
    const { name, attributes } = tree.nodes[node] as ElementNode;
    const href = attributes[ADDRESS_ATTRIBUTES.get(name) as string].trim();
    if (href === '' && name !== 'a') continue;
    const url = resolveOnPage(href) ?? (base === undefined ? href : null);
    if (url === null) continue;
    const rel = attributes.rel?.trim().toLowerCase() ?? '';
    const type = attributes.type?.trim().toLowerCase() ?? '';
    const anchor = anchorOf(tree, node);
    links.push({ node, element: name, href, url, rel, type, anchor, before: '', after: '' });
  }
  return options.context ? addContext(tree, links) : links;
}

function findLinkingElements({ nodes }: Tree): { linking: number[]; baseHref?: string } {
  const linking: number[] = [];
  let baseHref: string | undefined;
  for (let id = 0; id < nodes.length; id++) {
    const node = nodes[id];
    if (!isElement(node)) continue;
    const attribute = ADDRESS_ATTRIBUTES.get(node.name);
    if (attribute !== undefined && node.attributes[attribute] !== undefined) linking.push(id);
    else if (node.name === 'base') baseHref ??= node.attributes.href;
    else if (node.name === 'template') id = node.end - 1;
  }
  return { linking, baseHref };
}

/** Indexes and menus link to the same few pages many times over, so each is parsed once. */
function resolverFor(base: string | undefined): (href: string) => string | null {
  const pages = new Map<string, string | null>();
  return (href: string): string | null => {
    const cut = href.indexOf('#') + 1;
    if (cut === 0 || !PLAIN_FRAGMENT.test(href.slice(cut))) return resolve(href, base);
    const address = href.slice(0, cut);
    if (!pages.has(address)) pages.set(address, resolve(address, base));
    const page = pages.get(address);
    return page ? page + href.slice(cut) : null;
  };
}

function resolve(href: string, base: string | undefined): string | null {
  try {
    return new URL(href, base).href;
  } catch {
    return null;
  }
}
