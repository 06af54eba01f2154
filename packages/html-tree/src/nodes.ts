// For programs that build trees from other formats, and would rather not load parse5.
export { TreeBuilder } from './builder.js';
export { mainContent } from './main-content/main-content.js';
export { isBlock, isHidden } from './rendering.js';
export { structuredData } from './structured-data.js';
export { TextWriter } from './text-writer.js';
export { type ElementNode, isElement, type Tree } from './tree.js';
export { titleOf, visibleText } from './visible-text.js';
export { walk } from './walk.js';
