import type { Tree } from '@weblode/html-tree';

export const FORMAT = 1;

/** Plain JSON, which a person may edit. */
export interface Scraper {
  format: typeof FORMAT;
  /** One for each design of the site, the newest first. A page is read by the one that fits best. */
  layouts: Layout[];
}

export interface Layout {
  /** Selectors that tell pages of this template from others. */
  landmarks?: string[];
  /** How many landmarks a page must have. Default: half. */
  atLeast?: number;
  /** Selects the items of a list. Each gives a row, and the rules search inside it. */
  each?: string;
  /** An item also holds the siblings that follow it, up to the next item, as `dt` does its `dd`. */
  siblings?: boolean;
  fields: Record<string, Field>;
}

/** How a layout cuts a page into items, if it does. */
export type List = Pick<Layout, 'each' | 'siblings'>;

export interface Field {
  /** The first that finds something gives the value. */
  rules: Rule[];
  /** The value is an array of all that every rule finds. With `auto`, a lone value is a string. */
  many?: boolean | 'auto';
  /** In a list, the value is the page's and not the item's. */
  ofPage?: boolean;
  /** What the examples were like. It finds nothing, but tells when a value is doubtful. */
  seen?: Look;
}

export interface Rule {
  /** A CSS selector, in which `#text` stands for text nodes. */
  css?: string;
  /** In place of `css`, a path into the page's structured data, such as `Product.offers.price`. */
  data?: string;
  /** Searches only after this text, and before the next label. */
  label?: string;
  /** The name of the element that holds the label. */
  labelIn?: string;
  /** The label and the value share the element this many levels above the label's text. Default 2. */
  up?: number;
  /** Takes one match: 1 is the first, and -1 the last. */
  nth?: number;
  /** Reads an attribute in place of the text. Addresses are made absolute. */
  attribute?: string;
  /** A regular expression that the text must match. Its first group, if any, is the value. */
  pattern?: string;
  /** Keeps the colons, commas and bars at the ends of the text. */
  verbatim?: boolean;
}

export interface Look {
  /** The elements around the value, the innermost last. */
  path: string;
  label?: string;
  values: string[];
  /** A rule that fits the examples nearly as well, but gives other values elsewhere. */
  rival?: Rule;
}

export interface Page {
  /** Its URL or path, against which links are resolved. */
  readonly id: string;
  readonly tree: Tree;
}

export type Value = string | string[] | null;

export type Row = Record<string, Value>;

export function valuesIn(value: Value | undefined): string[] {
  return [value ?? []].flat();
}

/** The names of a scraper's fields, in the order of its columns. */
export function fieldNames({ layouts }: Scraper): string[] {
  return [...new Set(layouts.flatMap(({ fields }) => Object.keys(fields)))];
}

/** Rules in a few words, such as `td after "Weight"`. */
export function describeRules(rules: readonly Rule[]): string {
  const words = rules.map(({ css, data, attribute, label, nth, pattern }) =>
    [
      data ?? (attribute ? `${css}@${attribute}` : css),
      nth && `(match ${nth})`,
      label && `after "${label}"`,
      pattern && `cut by /${pattern}/`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  return words.join(', or ') || 'no rule';
}
