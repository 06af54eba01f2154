import { elementsAmong } from '../elements-named.js';
import { detach } from '../memo.js';
import { type ElementNode, isElement, type Tree } from '../tree.js';
import { anchorOf, contextsOf } from './anchor.js';
/** One reference from a page to another resource. */
export interface Link {
  /** The id of the element in the tree. */
  readonly node: number;
  /** The element's name, such as `a` or `audio`. */
  readonly element: string;
  /** The address as the page writes it, without the white space around it. */
  readonly href: string;
  /** The absolute URL, with its fragment and in any scheme. See `baseUrl` for pages without one. */
  readonly url: string;
  /** The `rel` attribute in lower case, or ''. */
  readonly rel: string;
  /** The `type` attribute in lower case, or ''. */
  readonly type: string;
  /** The link's visible text on one line, else its image's `alt`, its `title` or `aria-label`. */
  readonly anchor: string;
  /** Up to 10 words before the link, back to the previous link at most. '' without `context`. */
  readonly before: string;
  /** Up to 10 words after the link, up to the next link at most. '' without `context`. */
  readonly after: string;
}

export interface FindLinksOptions {
  /**
   * The page's own URL; a `<base href>` in the page is resolved against it. With neither, relative
   * links cannot be resolved, and their `url` is their `href`.
   */
  readonly baseUrl?: string | URL;
  /** Whether to fill in `before` and `after`. Off by default. */
  readonly context?: boolean;
}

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
/** An address that ends in such a name, and perhaps such a fragment. */
const PLAIN_FILE = /^(?:(?:https?:\/\/[\w.:-]+)?(?!\/\/)[\w./-]*\/)?\w[\w.-]*(?:#[\w.:-]*)?$/;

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
    const href = detach(attributes[ADDRESS_ATTRIBUTES.get(name) as string].trim());
    if (href === '' && name !== 'a') continue;
    const url = resolveOnPage(href) ?? (base === undefined ? href : null);
    if (url === null) continue;
    const rel = attributes.rel?.trim().toLowerCase() ?? '';
    const type = attributes.type?.trim().toLowerCase() ?? '';
    const anchor = anchorOf(tree, node);
    links.push({ node, element: name, href, url, rel, type, anchor, before: '', after: '' });
  }
  if (!options.context) return links;
  const contexts = contextsOf(
    tree,
    links.map(({ node }) => node),
  );
  return links.map((link) => ({ ...link, ...contexts.get(link.node) }));
}

const NAMES = [...ADDRESS_ATTRIBUTES.keys(), 'base', 'template'];

function findLinkingElements(tree: Tree): { linking: number[]; baseHref?: string } {
  const linking: number[] = [];
  let baseHref: string | undefined;
  let templateEnd = 0;
  for (const id of elementsAmong(tree, NAMES)) {
    if (id < templateEnd) continue;
    const { name, attributes, end } = tree.nodes[id] as ElementNode;
    const attribute = ADDRESS_ATTRIBUTES.get(name);
    if (attribute !== undefined && attributes[attribute] !== undefined) linking.push(id);
    else if (name === 'base') baseHref ??= attributes.href;
    else if (name === 'template') templateEnd = end;
  }
  return { linking, baseHref };
}

/** Indexes and menus link to the same few folders and pages many times over, so each is parsed once. */
function resolverFor(base: string | undefined): (href: string) => string | null {
  const known = new Map<string, string | null>();
  return (href: string): string | null => {
    const isFile = PLAIN_FILE.test(href);
    const cut = isFile ? href.lastIndexOf('/') + 1 : href.indexOf('#') + 1;
    if (!isFile && (cut === 0 || !PLAIN_FRAGMENT.test(href.slice(cut)))) return resolve(href, base);
    const start = href.slice(0, cut) || './';
    if (!known.has(start)) known.set(start, resolve(start, base));
    const url = known.get(start);
    return url && (!isFile || /^https?:/.test(url)) ? url + href.slice(cut) : resolve(href, base);
  };
}

function resolve(href: string, base: string | undefined): string | null {
  try {
    return new URL(href, base).href;
  } catch {
    return null;
  }
}

const ADDRESSES = ['href', 'src', 'data', 'action', 'cite', 'poster'];

/** A copy of a tree with each address, and the `content` of a refresh, passed through `map`. */
export function mapAddresses(tree: Tree, map: (address: string) => string): Tree {
  const nodes = tree.nodes.map((node) => {
    if (!isElement(node)) return node;
    let { attributes } = node;
    const isRefresh = attributes['http-equiv']?.toLowerCase() === 'refresh';
    for (const name of isRefresh ? ['content'] : ADDRESSES) {
      if (attributes[name]) attributes = { ...attributes, [name]: map(attributes[name]) };
    }
    return attributes === node.attributes ? node : { ...node, attributes };
  });
  return { ...tree, nodes };
}
