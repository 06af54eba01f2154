// The steps of `mainContent`, for programs that train its model or add what they know of a site.
export { type Block, headingLevel, proseOf, textOfBlock } from './main-content/blocks.js';
export { addContext, HOPELESS } from './main-content/context.js';
export { COLUMNS, describeBlocks, OWN_COLUMNS } from './main-content/features.js';
export { chanceOf, type Forest, TREE_DEPTH } from './main-content/forest.js';
export { likenessOf, TITLE_SEPARATOR } from './main-content/headline.js';
export { judgeBlocks, type Model } from './main-content/judge.js';
export { rangesBesideBlocks, treeOfBlocks } from './main-content/main-content.js';
export { Measures } from './main-content/measures.js';
export { saveModel } from './main-content/model.js';
export {
  addNameScores,
  type Names,
  PAGE_KINDS,
  tellsApart,
  WEIGHTS_PER_NAME,
} from './main-content/names.js';
export { type Box, type Outline, outlineOf } from './main-content/outline.js';
export { selectBlocks } from './main-content/select.js';
export type { Table } from './main-content/table.js';
