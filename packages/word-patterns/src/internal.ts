export { DEFAULT_SETTINGS } from './search/options.js';
