// For programs that build trees from other formats, and would rather not load the HTML parser.
export { TreeBuilder } from './builder.js';
export { Columns } from './columns.js';
export { elementsNamed } from './elements-named.js';
export { perTree, remembering } from './memo.js';
export { isBlock, isHidden } from './rendering.js';
export { formulaOf, type MathNode } from './shown/latex.js';
export { fromSymbolFont, isSymbolFont } from './shown/symbol-fonts.js';
export { walkShown } from './shown/walk-shown.js';
export { type DataItem, structuredData } from './structured-data.js';
export type { TextRange } from './text-ranges.js';
export { TextWriter } from './text-writer.js';
export { type ElementNode, isElement, type TextNode, type Tree } from './tree.js';
export { titleOf, visibleText } from './visible-text.js';
export type { ShownHandler } from './walk.js';
export { walk } from './walk.js';
