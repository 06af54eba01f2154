import { type ElementNode, isBlock, parseHtml, type Tree, walk } from '@weblode/html-tree';
import { TagPath } from './tag-path.js';

/** HTML, or the tree of a document in any format. */
export type Page = string | Tree;

export type Pages = Iterable<Page> | AsyncIterable<Page>;

/** How a page is cut into segments. A filter finds what mining counted if both are given the same. */
export interface ReadingOptions {
  /** A segment is a block's running text, not one text node, so phrases cross inline tags. */
  readonly blocks?: boolean;
  /** An element's classes follow its name in the path, as in `div .price`. */
  readonly classes?: boolean;
}

export interface PageText {
  readonly text: string;
  readonly path: TagPath;
}

const SKIPPED = new Set(['script', 'style', 'noscript', 'template']);
const CLASS_NAME = /[^\t\n\f\r ]+/g;
const NOT_BLANK = /\S/;

/** The texts of a page in document order. Those that hold a word are its segments. */
export function textsOf(page: Page, options: ReadingOptions, root = new TagPath()): PageText[] {
  const texts: PageText[] = [];
  const paths = [root];
  // The paths of the open elements that own their text: with `blocks`, inline elements do not.
  const owners = [root];
  const ownsText = (element: ElementNode): boolean =>
    !options.blocks || element.parent === -1 || isBlock(element.name);
  let run = '';

  function endRun(): void {
    if (NOT_BLANK.test(run)) texts.push({ text: run, path: owners[owners.length - 1] });
    run = '';
  }

  walk(typeof page === 'string' ? parseHtml(page) : page, {
    start(element: ElementNode): boolean {
      if (SKIPPED.has(element.name)) return false;
      const path = pathInto(paths[paths.length - 1], element, options);
      paths.push(path);
      if (ownsText(element)) {
        endRun();
        owners.push(path);
      } else if (element.name === 'br') run += ' ';
      return true;
    },
    text(text: string): void {
      run += text;
      if (!options.blocks) endRun();
    },
    end(element: ElementNode): void {
      paths.pop();
      if (!ownsText(element)) return;
      endRun();
      owners.pop();
    },
  });
  return texts;
}

function pathInto(parent: TagPath, element: ElementNode, { classes }: ReadingOptions): TagPath {
  let path = parent.child(element.name.toLowerCase());
  if (!classes) return path;
  for (const name of new Set(element.attributes.class?.match(CLASS_NAME))) {
    path = path.child(`.${name}`);
  }
  return path;
}
