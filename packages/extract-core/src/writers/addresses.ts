import { type ElementNode, elementsNamed, isElement, type Tree } from '@weblode/html-tree/nodes';
import type { Attributes } from '../parser.js';

const SCRIPT_SCHEME = /^(?:javascript|vbscript|data):/i;
const WEB_ADDRESS = /^https?:\/\//i;
/** Where scripts that load pictures late keep the address. */
const LAZY_SOURCE =
  /^(?:data|ng)-src$|(?:^|-)(?:lazy(?:-?load)?|original|actual|delayed|echo)(?:-?src|-url)?$/;
const PLACEHOLDER =
  /^\s*(?:data:|about:|#|$)|(?:^|\/)(?:blank|spacer|pixel|1x1|loading|lazy\w*|placeholder|transparent)\.(?:gif|png|svg)/i;

/** An address that is safe to pass on, or null for one that would run or carry its own content. */
export function inertAddress(address: string | undefined): string | null {
  if (!address) return null;
  // Browsers ignore spaces and control characters in a scheme.
  return SCRIPT_SCHEME.test(address.replace(/[\p{Cc} ]/gu, '')) ? null : address;
}

/** What a page's links are relative to: its `<base>`, and its name if that is a web address. */
export function baseOf(page: Tree, name: unknown): string | undefined {
  const own = typeof name === 'string' && WEB_ADDRESS.test(name) ? name : undefined;
  const href = elementsNamed(page, 'base')
    .map((id) => (page.nodes[id] as ElementNode).attributes.href)
    .find((address) => address !== undefined);
  if (href === undefined) return own;
  const declared = resolve(href, own);
  return URL.canParse(declared) && inertAddress(declared) ? declared : own;
}

/** Gives a link its absolute address, and a picture its real one. */
export function withAddress(
  name: string,
  attributes: Attributes,
  base: string | undefined,
): Attributes {
  if (name === 'img') {
    const src = sourceOf(attributes);
    return src ? { ...attributes, src: resolve(src, base) } : attributes;
  }
  const { href } = attributes;
  return name === 'a' && base && href !== undefined
    ? { ...attributes, href: resolve(href, base) }
    : attributes;
}

/** An image's attributes, with the addresses that its `picture` offers first. */
export function withSources(page: Tree, id: number): Attributes {
  const { parent, attributes } = page.nodes[id] as ElementNode;
  if ((page.nodes[parent] as ElementNode | undefined)?.name !== 'picture') return attributes;
  const source = page.nodes.slice(parent + 1, parent + 3).find(isElement)?.attributes;
  const srcset = source?.['data-srcset'] ?? source?.srcset;
  return srcset ? { srcset, ...attributes } : attributes;
}

function sourceOf(attributes: Attributes): string | undefined {
  const isReal = (address = ''): boolean => !PLACEHOLDER.test(address);
  const keys = Object.keys(attributes);
  // Some of these attributes are only switches, as in `data-lazy="true"`.
  const lazy = keys.filter((key) => LAZY_SOURCE.test(key) && /[./]/.test(attributes[key]));
  const sets = keys.filter((key) => key.endsWith('srcset')).sort();
  return (
    [...lazy, 'src'].map((key) => attributes[key]).find(isReal) ??
    sets.map((key) => largestOf(attributes[key])).find(isReal) ??
    attributes.src
  );
}

function largestOf(sourceSet = ''): string {
  let [largest, largestSize] = ['', 0];
  for (const [, address, size = '1'] of sourceSet.matchAll(/([^\s,]\S*)(?:\s+([\d.]+)[wx])?/g)) {
    if (Number(size) > largestSize)
      [largest, largestSize] = [address.replace(/,$/, ''), Number(size)];
  }
  return largest;
}

function resolve(address: string, base: string | undefined): string {
  return base ? (URL.parse(address, base)?.href ?? address) : address.trim();
}
