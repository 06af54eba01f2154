import { perTree, type Tree } from '@weblode/html-tree/nodes';
import { findAuthor } from './author.js';
import { readDate } from './date.js';
import { Page } from './page.js';
import { findPublished } from './published.js';
import { findTitle } from './title.js';

export interface Byline {
  /** The headline, without the site's name. */
  readonly title: string | null;
  /** Several are joined by commas. */
  readonly author: string | null;
  /** ISO 8601: a day, with a time and a zone if the source has them. */
  readonly published: string | null;
}

/** A page's title, author and date, from its JSON-LD, microdata, `meta` elements and text. */
export const bylineOf: (tree: Tree) => Byline = /* @__PURE__ */ perTree((tree) => {
  const page = new Page(tree);
  return { title: findTitle(page), author: findAuthor(page), published: findPublished(page) };
});

/** The byline of a document that is no web page, from its metadata's Dublin Core or plain keys. */
export function bylineOfMetadata(metadata: Readonly<Record<string, string | string[]>>): Byline {
  const values = (key: string): string[] => [metadata[key] ?? []].flat();
  const [date = ''] = ['published', 'dcterms:issued', 'dcterms:created'].flatMap(values);
  return {
    title: values('dc:title')[0] || null,
    author: values('dc:creator').join(', ') || values('author').join(', ') || null,
    published: readDate(date),
  };
}
