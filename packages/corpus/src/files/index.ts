export { type ListedFile, type Listing, type ListOptions, listFiles } from './list.js';
export { EXTENSIONS, OutFolder } from './out-folder.js';
export { writeWhole } from './write-whole.js';
