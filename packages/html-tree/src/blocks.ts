// The steps of `mainContent`, for programs that train its model or add what they know of a site.
export { type Block, headingLevel, proseOf, textOfBlock } from './main-content/blocks.js';
export { likenessOf, TITLE_SEPARATOR } from './main-content/headline.js';
export { rangesBesideBlocks, treeOfBlocks } from './main-content/main-content.js';
export { type Model, type Names, saveModel } from './main-content/model.js';
export { type Box, type Outline, outlineOf } from './main-content/outline.js';
export { numbersOf } from './main-content/page-numbers.js';
export { addContext, HOPELESS } from './main-content/portable/context.js';
export { COLUMNS, describeBlocks, OWN_COLUMNS } from './main-content/portable/features.js';
export { chanceOf, type Forest, TREE_DEPTH } from './main-content/portable/forest.js';
export { Measures } from './main-content/portable/measures.js';
export {
  addNameScores,
  PAGE_KINDS,
  tellsApart,
  WEIGHTS_PER_NAME,
} from './main-content/portable/names.js';
export { Page } from './main-content/portable/page.js';
export type { Table } from './main-content/portable/table.js';
export { selectBlocks } from './main-content/select.js';
