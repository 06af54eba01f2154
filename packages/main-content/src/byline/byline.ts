import type { Tree } from '@weblode/html-tree/nodes';
import { findAuthor } from './author.js';
import { readPage } from './page.js';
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

const known = new WeakMap<Tree, Byline>();

/** A page's title, author and date, from its JSON-LD, microdata, `meta` elements and text. */
export function bylineOf(tree: Tree): Byline {
  let byline = known.get(tree);
  if (!byline) {
    const page = readPage(tree);
    byline = { title: findTitle(page), author: findAuthor(page), published: findPublished(page) };
    known.set(tree, byline);
  }
  return byline;
}
