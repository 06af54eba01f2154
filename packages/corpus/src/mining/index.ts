export { type FilterMatch, type FilterOptions, filter } from './filter.js';
export {
  type CoverOptions,
  type CoverReport,
  type CoverRow,
  cover,
  type MineOptions,
  type MineReport,
  type MineRow,
  mine,
} from './mine.js';
export type { Comparison, SideOptions } from './sides.js';
export type { Example } from './stored-pages.js';
