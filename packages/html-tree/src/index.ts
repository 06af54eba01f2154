export { TreeBuilder } from './builder.js';
export { HtmlTreeError, type HtmlTreeErrorCode } from './errors.js';
export type { FindLinksOptions, Link } from './links/find-links.js';
export { findLinks, mapAddresses } from './links/find-links.js';
export {
  mainContent,
  mainText,
  treeOutside,
} from './main-content/main-content.js';
export { childrenOf, endOf, nameOf, parentOf, pathOf, valueOf } from './navigation.js';
export { parseHtml, textOfHtml } from './parse/parse-html.js';
export { isBlock, isHidden } from './rendering.js';
export { type CompiledSelector, compileSelector, select } from './select.js';
export { walkShown } from './shown/walk-shown.js';
export { type DataItem, type StructuredData, structuredData } from './structured-data.js';
export { locateText, type TextPlace, type TextRange, textOutside } from './text-ranges.js';
export { TextWriter } from './text-writer.js';
export {
  type Attributes,
  type ElementNode,
  isElement,
  type TextNode,
  type Tree,
  type TreeNode,
} from './tree.js';
export { titleOf, visibleText } from './visible-text.js';
export type { ShownHandler } from './walk.js';
export { type Visitor, walk } from './walk.js';
