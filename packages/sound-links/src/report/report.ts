import type { TfIdf } from '@weblode/tfidf';
import { SoundLinksError } from '../errors.js';
import { allTermsOf, type LinkDocument } from '../links/describe.js';
import type { SoundFormat } from '../links/formats.js';
import {
  type FieldAgreement,
  fieldAgreement,
  type NameAgreement,
  nameAgreement,
  type Part,
  weightsOf,
} from './similarity.js';

const HUBS_LISTED = 20;
const TOKENS_LISTED = 20;

export interface ReportedLink extends LinkDocument {
  readonly url: string;
  readonly format: SoundFormat | null;
  /** The page that holds the link. */
  readonly page: string;
  /** The file's size in bytes, if known. */
  readonly size?: number | null;
}

export interface Density {
  pages: number;
  pagesWithSound: number;
  /** The share of pages that have sound. */
  share: number;
  /** Distinct URLs. */
  files: number;
  links: number;
  linksPerPage: number;
  linksPerSoundPage: number;
  mostLinks: number;
}

export interface FormatReport {
  /** Null stands for the files whose format is not known. */
  format: SoundFormat | null;
  files: number;
  /** Of all files. */
  share: number;
  links: number;
  /** In bytes, over the `sized` files whose size is known; null if there is none. */
  meanSize: number | null;
  sized: number;
  tokens: TokenTables;
  similarity: FieldAgreement;
}

export interface Hub {
  /** A page, or the host of several. */
  name: string;
  links: number;
  files: number;
}

export interface TokenCount {
  token: string;
  count: number;
}

/** The 20 commonest tokens of each field, and of all three. */
export type TokenTables = Record<keyof LinkDocument | 'combined', TokenCount[]>;

export interface LinkReport {
  density: Density;
  /** Commonest first. */
  formats: FormatReport[];
  tokens: TokenTables;
  similarity: NameAgreement;
  /** The 20 pages, and the 20 hosts of pages, with the most links. */
  hubs: { pages: Hub[]; hosts: Hub[] };
}

/**
 * The tables of Knopke (2004) for the links found on a number of `pages`.
 *
 * @throws {SoundLinksError} `invalid-option` if the links are on more pages than that.
 */
export function reportOnLinks(
  links: readonly ReportedLink[],
  { pages }: { readonly pages: number },
): LinkReport {
  const weights = weightsOf(links);
  const density = densityOf(links, pages);
  return {
    density,
    formats: groupBy(links, ({ format }) => format)
      .map(([, group]) => formatReportOf(group, density.files, weights))
      .sort((a, b) => b.files - a.files),
    tokens: commonestTokens(links),
    similarity: nameAgreement(links, weights),
    hubs: { pages: hubsOf(links, (page) => page), hosts: hubsOf(links, hostOf) },
  };
}

function densityOf(links: readonly ReportedLink[], pages: number): Density {
  const byPage = groupBy(links, ({ page }) => page);
  if (!(pages >= byPage.length)) {
    throw new SoundLinksError(
      'invalid-option',
      `pages is ${pages}, but the links are on ${byPage.length}.`,
    );
  }
  return {
    pages,
    pagesWithSound: byPage.length,
    share: byPage.length / (pages || 1),
    files: countFiles(links),
    links: links.length,
    linksPerPage: links.length / (pages || 1),
    linksPerSoundPage: links.length / (byPage.length || 1),
    mostLinks: byPage[0]?.[1].length ?? 0,
  };
}

function formatReportOf(links: ReportedLink[], allFiles: number, weights: TfIdf): FormatReport {
  const files = new Map(links.map(({ url, size }) => [url, size]));
  const sizes = [...files.values()].filter((size) => typeof size === 'number');
  return {
    format: links[0].format,
    files: files.size,
    share: files.size / allFiles,
    links: links.length,
    meanSize: sizes.length === 0 ? null : sizes.reduce((sum, size) => sum + size) / sizes.length,
    sized: sizes.length,
    tokens: commonestTokens(links),
    similarity: fieldAgreement(links, weights),
  };
}

function hubsOf(links: readonly ReportedLink[], nameOf: (page: string) => string): Hub[] {
  return groupBy(links, ({ page }) => nameOf(page))
    .filter(([name]) => name !== '')
    .slice(0, HUBS_LISTED)
    .map(([name, held]) => ({ name, links: held.length, files: countFiles(held) }));
}

function hostOf(page: string): string {
  return URL.canParse(page) ? new URL(page).host : '';
}

/** The groups, largest first; of equals, the one met first. */
function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

function countFiles(links: readonly ReportedLink[]): number {
  return new Set(links.map(({ url }) => url)).size;
}

function commonestTokens(links: readonly LinkDocument[]): TokenTables {
  const fields = ['name', 'anchor', 'around'] as const;
  const [name, anchor, around] = fields.map((field) => commonest(links, (link) => link[field]));
  return { name, anchor, around, combined: commonest(links, allTermsOf) };
}

function commonest(links: readonly LinkDocument[], tokensOf: Part): TokenCount[] {
  const counts = new Map<string, number>();
  for (const link of links) {
    for (const token of tokensOf(link)) counts.set(token, (counts.get(token) ?? 0) + 1);
  }
  return Array.from(counts, ([token, count]) => ({ token, count }))
    .sort((a, b) => b.count - a.count || (a.token < b.token ? -1 : 1))
    .slice(0, TOKENS_LISTED);
}

/**
 * What Knopke (2004) found on 1.7 million pages, under the names that a report uses. They are for
 * comparison: other data need not reproduce them.
 */
export const STUDY_2004 = {
  density: { share: 0.0026, linksPerSoundPage: 7.71, mostLinks: 341 },
  formatShares: { MPEG: 0.6633, WAVE: 0.3199, AIFF: 0.0163 },
  commonestToken: 'mp3',
  similarity: {
    anchor: { cosine: 0.28, probability: 0.25, overlap: 0.23 },
    around: { cosine: 0.37, probability: 0.3, overlap: 0.27 },
    both: { cosine: 0.42, probability: 0.36, overlap: 0.32 },
  },
  mpegCosine: { name: 0.66, anchor: 0.43, around: 0.52 },
} as const;
