import { type Outline, outlineOf, textOfBlock } from '@weblode/html-tree/blocks';
import {
  type DataItem,
  type ElementNode,
  isElement,
  remembering,
  structuredData,
  type Tree,
} from '@weblode/html-tree/nodes';
import { decodeHTMLStrict } from 'entities/decode';

/** The elements that are named as an author or a date, from just before the headline on, but for those in asides. */
interface Named {
  readonly authors: number[];
  readonly dates: number[];
}

const ARTICLE = /Article|Posting|Recipe|Question|Report|HowTo$|^Review$|^Blog$/;
const OTHER_WORK = /Page$|CreativeWork|Course|Book|Episode|Dataset/;

/** Where a byline is looked for. */
export class Page {
  readonly outline: Outline;
  /** What it says of itself in JSON-LD and microdata: articles and posts first. */
  readonly works: readonly DataItem[];
  readonly itemsById = new Map<unknown, DataItem>();
  readonly #siteNames: Set<string>;
  #lines: string[] | undefined;
  #named: Named | undefined;

  constructor(tree: Tree) {
    this.outline = outlineOf(tree);
    const { meta } = this.outline;
    const { jsonLd, microdata } = structuredData(tree);
    const items = [...jsonLd, ...microdata].flatMap((item) => [item, ...itemsIn(item.mainEntity)]);
    const ofType = (type: RegExp): DataItem[] =>
      items.filter((it) =>
        [it['@type']].flat().some((name) => typeof name === 'string' && type.test(name)),
      );
    this.works = [...ofType(ARTICLE), ...ofType(OTHER_WORK)];
    for (const item of items) if (item['@id'] && item.name) this.itemsById.set(item['@id'], item);

    const publishers = items.flatMap((item) => itemsIn(item.publisher));
    const names = [...ofType(/^WebSite$|Organization$/), ...publishers].map(({ name }) => name);
    const address = meta.get('og:url') ?? '';
    const host = URL.canParse(address) ? new URL(address).hostname.replace(/^www\./, '') : '';
    names.push(
      meta.get('og:site_name'),
      meta.get('application-name'),
      host,
      host.replace(/\.\w+$/, ''),
    );
    this.#siteNames = new Set(names.map((name) => lettersOf(tidy(name))).filter(Boolean));
  }

  /** Whether a text is a name that the page gives its site, or spells the site's host. */
  isSiteName(text: string): boolean {
    return this.#siteNames.size > 0 && this.#siteNames.has(lettersOf(text));
  }

  /** The short lines around the headline, those after it first. */
  lines(): readonly string[] {
    this.#lines ??= linesNearHeadline(this.outline);
    return this.#lines;
  }

  named(): Named {
    this.#named ??= findNamed(this.outline);
    return this.#named;
  }
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function itemsIn(value: unknown): DataItem[] {
  return [value]
    .flat()
    .filter((item): item is DataItem => typeof item === 'object' && item !== null);
}

/** A value on one line. Templates escape JSON-LD as if it were HTML. */
export function tidy(value: unknown): string {
  if (typeof value !== 'string' || value === '') return '';
  return decodeHTMLStrict(value)
    .replace(/[\s\u200b]{2,}|[^\S ]|\u200b/g, ' ')
    .trim();
}

const BLOCKS_BEFORE = 4;
const BLOCKS_AFTER = 14;
const LONGEST_BYLINE = 160;

function linesNearHeadline({ tree, blocks, headline }: Outline): string[] {
  const before = blocks.slice(Math.max(0, headline - BLOCKS_BEFORE), Math.max(0, headline));
  return [...blocks.slice(headline + 1, headline + 1 + BLOCKS_AFTER), ...before.reverse()]
    .filter(({ length }) => length <= LONGEST_BYLINE)
    .map((block) => textOfBlock(tree, block));
}

const ASIDE = 1;
const AUTHOR = 2;
const DATE = 4;

const hintsOfClasses = remembering(
  (classes) =>
    (/related|sidebar|recent|testimonial|footer|comment-?(?:list|s\b)/i.test(classes) ? ASIDE : 0) |
    (/author|byline|user-?name|writer|contributor/i.test(classes) ? AUTHOR : 0) |
    (/date|publish|posted|timestamp/i.test(classes) ? DATE : 0),
);
const AUTHOR_ADDRESS = /\/authors?\/.|^\/(?:users?|u|members?|profile)\/./;

function hintsOf({ name, attributes }: ElementNode): number {
  let hints = name === 'nav' ? ASIDE : name === 'time' ? DATE : 0;
  for (const key in attributes) {
    const value = attributes[key];
    if (key === 'class') hints |= hintsOfClasses(value);
    else if (key === 'datetime') hints |= DATE;
    else if (key === 'href') hints |= name === 'a' && AUTHOR_ADDRESS.test(value) ? AUTHOR : 0;
    else if (key === 'rel' || key === 'itemprop') hints |= value === 'author' ? AUTHOR : 0;
  }
  return hints;
}

export function namesAuthor(element: ElementNode): boolean {
  return (hintsOf(element) & AUTHOR) !== 0;
}

function findNamed({ tree: { nodes }, blocks, headline }: Outline): Named {
  const named: Named = { authors: [], dates: [] };
  const from = headline < BLOCKS_BEFORE ? 1 : blocks[headline - BLOCKS_BEFORE].texts[0];
  const headlineId = headline < 0 ? 0 : blocks[headline].holder;
  for (let id = from; id < nodes.length; id++) {
    const node = nodes[id];
    if (!isElement(node)) continue;
    const hints = hintsOf(node);
    if (hints & ASIDE && id > headlineId && node.end - id < nodes.length / 4) id = node.end - 1;
    else {
      if (hints & AUTHOR) named.authors.push(id);
      if (hints & DATE) named.dates.push(id);
    }
  }
  return named;
}
