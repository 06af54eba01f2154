export { findJunk, type JunkInput, type JunkReason } from './find-junk.js';
