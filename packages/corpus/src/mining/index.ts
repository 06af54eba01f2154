export { type FilterMatch, type FilterOptions, filter } from './filter.js';
export type {
  CoverOptions,
  CoverReport,
  CoverRow,
  MineOptions,
  MineReport,
  MineRow,
} from './mine.js';
export { cover, mine } from './mine.js';
export type { Comparison, SideOptions } from './sides.js';
export type { Example } from './stored-pages.js';
