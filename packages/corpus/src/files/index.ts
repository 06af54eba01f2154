export { type ListedFile, type Listing, type ListOptions, listFiles } from './list.js';
export { writeWhole } from './write-whole.js';
