import { type Outline, outlineOf, textOfBlock } from '@weblode/html-tree/blocks';
import {
  type DataItem,
  type ElementNode,
  isElement,
  structuredData,
  type Tree,
} from '@weblode/html-tree/nodes';

/** Where a byline is looked for. */
export interface Page {
  readonly outline: Outline;
  /** What it says of itself in JSON-LD and microdata: articles and posts first. */
  readonly works: readonly DataItem[];
  readonly itemsById: ReadonlyMap<unknown, DataItem>;
  /** Whether a text is a name that the page gives its site, or spells the site's host. */
  isSiteName(text: string): boolean;
}

const ARTICLE = /Article|Posting|Recipe|Question|Report|HowTo$|^Review$|^Blog$/;
const OTHER_WORK = /Page$|CreativeWork|Course|Book|Episode|Dataset/;

export function readPage(tree: Tree): Page {
  const outline = outlineOf(tree);
  const { jsonLd, microdata } = structuredData(tree);
  const items = [...jsonLd, ...microdata].flatMap((item) => [item, ...itemsIn(item.mainEntity)]);
  const ofType = (type: RegExp): DataItem[] =>
    items.filter((item) =>
      [item['@type']].flat().some((name) => typeof name === 'string' && type.test(name)),
    );
  const names = [
    ...['og:site_name', 'application-name'].map((key) => outline.meta.get(key)),
    ...[
      ...ofType(/^WebSite$|Organization$/),
      ...items.flatMap((item) => itemsIn(item.publisher)),
    ].map(({ name }) => name),
  ];
  const address = outline.meta.get('og:url') ?? '';
  const host = URL.canParse(address) ? new URL(address).hostname.replace(/^www\./, '') : '';
  const siteNames = new Set(
    [...names, host, host.replace(/\.\w+$/, '')]
      .map((name) => lettersOf(tidy(name)))
      .filter(Boolean),
  );
  return {
    outline,
    works: [...ofType(ARTICLE), ...ofType(OTHER_WORK)],
    itemsById: new Map(
      items.filter((item) => item['@id'] && item.name).map((item) => [item['@id'], item]),
    ),
    isSiteName: (text) => siteNames.has(lettersOf(text)),
  };
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function itemsIn(value: unknown): DataItem[] {
  return [value]
    .flat()
    .filter((item): item is DataItem => typeof item === 'object' && item !== null);
}

const ENTITY = /&(?:#(\d{1,6})|#x([\da-f]{1,5})|(\w+));/gi;
const NAMED = new Map(
  Object.entries({
    amp: '&',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    lt: '<',
    gt: '>',
    rsquo: '’',
    ndash: '–',
    mdash: '—',
  }),
);

/** A value on one line. Templates escape JSON-LD as if it were HTML. */
export function tidy(value: unknown): string {
  if (typeof value !== 'string') return '';
  return value
    .replace(ENTITY, (entity, decimal, hex, name) =>
      name
        ? (NAMED.get(name) ?? entity)
        : String.fromCodePoint(Number(decimal ?? `0x${hex}`) || 32),
    )
    .replace(/[\s\u200b]+/g, ' ')
    .trim();
}

const BLOCKS_BEFORE = 4;
const BLOCKS_AFTER = 14;
const LONGEST_BYLINE = 160;

/** The short lines around the headline, those after it first. */
export function linesNearHeadline({ outline }: Page): string[] {
  const { tree, blocks, headline } = outline;
  const before = blocks.slice(Math.max(0, headline - BLOCKS_BEFORE), Math.max(0, headline));
  return [...blocks.slice(headline + 1, headline + 1 + BLOCKS_AFTER), ...before.reverse()]
    .filter(({ length }) => length <= LONGEST_BYLINE)
    .map((block) => textOfBlock(tree, block));
}

const ASIDE = /related|sidebar|recent|testimonial|footer|comment-?(?:list|s\b)/i;

/** The elements that pass a test, from just before the headline on, but for those in asides. */
export function* elementsFromHeadline(
  { outline: { tree, blocks, headline } }: Page,
  test: (element: ElementNode) => boolean,
): Generator<number> {
  const { nodes } = tree;
  const from = blocks[headline - BLOCKS_BEFORE]?.texts[0] ?? 1;
  const headlineId = blocks[headline]?.holder ?? 0;
  for (let id = from; id < nodes.length; id++) {
    const node = nodes[id];
    if (!isElement(node)) continue;
    const isSmall = id > headlineId && node.end - id < nodes.length / 4;
    if (isSmall && (node.name === 'nav' || ASIDE.test(node.attributes.class ?? '')))
      id = node.end - 1;
    else if (test(node)) yield id;
  }
}
