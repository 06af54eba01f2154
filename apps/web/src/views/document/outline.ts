import type { DocumentDetail } from '../../api/request.js';
import type { Span } from '../../text/marks.js';

type File = Pick<DocumentDetail, 'text' | 'embedded'>;

/** A stretch of the outline's text, and the element around it if there is one. */
export interface Branch extends Span {
  tag?: string;
  props?: Record<string, string | number | undefined>;
  children?: Branch[];
}

/** A document's structure and text, with nothing in it that could load, run or lead anywhere. */
export interface Outline {
  text: string;
  branches: Branch[];
}

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const KEPT_BLOCKS = words(
  'blockquote br caption dd dl dt figcaption figure hr li ol p pre table tbody td tfoot th thead tr ul',
);
const OTHER_BLOCKS = words(
  'address article aside details div footer header main nav section summary',
);
const KEPT_INLINE = words(
  'b cite code del em i ins kbd q rt ruby s samp small strong sub sup u var',
);
const HOLD_NO_TEXT = words('table tbody tfoot thead tr');

/** Of a document that was asked for as XHTML. Each attachment is a section, under its name. */
export function outlineOf(document: File): Outline {
  let text = '';

  function leaf(data: string): Branch {
    text += data;
    return { start: text.length - data.length, end: text.length };
  }

  function branch(tag: string, props: Branch['props'], fill: () => Branch[]): Branch {
    // No word runs across the edge of a block.
    const edge = KEPT_INLINE.has(tag) || tag === 'span' ? '' : '\n';
    const start = leaf(edge).end;
    const children = fill();
    return { tag, props, children, start, end: leaf(edge).start };
  }

  function childrenOf(parent: Element): Branch[] {
    return Array.from(parent.childNodes).flatMap((node) => {
      if (node instanceof Element) return branchOf(node);
      return node instanceof Text && !HOLD_NO_TEXT.has(parent.localName) ? leaf(node.data) : [];
    });
  }

  function branchOf(element: Element): Branch | Branch[] {
    const name = element.localName;
    if (name !== 'img') return branch(tagFor(name), propsOf(element), () => childrenOf(element));
    const alt = element.getAttribute('alt')?.trim();
    const props = { className: 'badge', title: 'An image, which is not loaded' };
    return alt ? branch('span', props, () => [leaf(` ${alt} `)]) : [];
  }

  function fileOf({ text: xhtml, embedded = [] }: File): Branch[] {
    // What DOMParser makes is inert: it requests nothing.
    const own = childrenOf(new DOMParser().parseFromString(xhtml, 'text/html').body);
    const attached = embedded.map((file) =>
      branch('section', { className: 'attached', 'aria-label': file.source }, () => [
        branch('h2', {}, () => [leaf(file.source)]),
        ...fileOf(file),
      ]),
    );
    return own.concat(attached);
  }

  const branches = fileOf(document);
  return { text, branches };
}

/** The view has the one `h1`, so headings go down a level. */
function tagFor(name: string): string {
  if (/^h[1-6]$/.test(name)) return `h${Math.min(6, Number(name[1]) + 1)}`;
  if (KEPT_BLOCKS.has(name) || KEPT_INLINE.has(name)) return name;
  return OTHER_BLOCKS.has(name) ? 'div' : 'span';
}

function propsOf(element: Element): Branch['props'] {
  const read = (name: string): string | undefined => element.getAttribute(name) ?? undefined;
  if (element.matches('a[href]')) return { className: 'was-link', title: read('href') };
  if (element.matches('div.page')) return { className: 'leaf' };
  const dir =
    read('dir') ?? (element.matches('p, li, h1, h2, h3, h4, h5, h6') ? 'auto' : undefined);
  return { dir, colSpan: read('colspan'), rowSpan: read('rowspan'), start: read('start') };
}
