import { type ElementNode, isBlock, parseHtml, type Tree, walk } from '@weblode/html-tree';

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

/** Names below this depth are left out, or a page of nested elements would take quadratic time. */
const MAX_DEPTH = 512;

/** The names from the root down to a place. Equal paths grown from one root are one object. */
export class TagPath {
  private readonly depth: number;
  private readonly children = new Map<string, TagPath>();
  private list: readonly string[] | undefined;

  /** Without arguments, makes a root. */
  constructor(
    private readonly parent: TagPath | null = null,
    private readonly name = '',
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
  }

  get names(): readonly string[] {
    this.list ??= this.parent ? [...this.parent.names, this.name] : [];
    return this.list;
  }

  child(name: string): TagPath {
    if (this.depth === MAX_DEPTH) return this;
    let child = this.children.get(name);
    if (!child) {
      child = new TagPath(this, name);
      this.children.set(name, child);
    }
    return child;
  }

  /** Whether the tags come in this order, at any distance. */
  contains(tags: readonly string[]): boolean {
    let found = 0;
    for (const name of this.names) if (name === tags[found]) found++;
    return found === tags.length;
  }

  toString(): string {
    return this.names.join(' ');
  }
}
