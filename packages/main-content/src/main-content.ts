import {
  outlineOf,
  rangesBesideBlocks,
  selectBlocks,
  treeOfBlocks,
} from '@weblode/html-tree/blocks';
import { type TextRange, type Tree, visibleText } from '@weblode/html-tree/nodes';
import { bylineOf } from './byline/byline.js';
import { findTemplate, type Template } from './template.js';

export interface MainOptions {
  /** What `learnTemplate` found on the page's site. */
  readonly template?: Template;
  /** Begins the content with its title, as an `h1`. */
  readonly headline?: boolean;
}

/** As `mainContent` of `@weblode/html-tree`, which it equals when it is given no options. */
export function mainContent(tree: Tree, { template, headline }: MainOptions = {}): Tree {
  const title = headline ? bylineOf(tree).title : null;
  return treeOfBlocks(outlineOf(tree), select(tree, template), title);
}

/** The visible text of `mainContent`. */
export function mainText(tree: Tree, options?: MainOptions): string {
  return visibleText(mainContent(tree, options));
}

/** The runs of a page's visible `text` that are neither its main content nor its headline. */
export function findBoilerplate(tree: Tree, text: string, template?: Template): TextRange[] {
  return rangesBesideBlocks(outlineOf(tree), select(tree, template), text);
}

function select(tree: Tree, template: Template = []): Uint8Array {
  const outline = outlineOf(tree);
  const kept = selectBlocks(outline);
  if (template.length > 0)
    for (const place of findTemplate(outline, kept, template).keys()) kept[place] = 0;
  return kept;
}
