export { type CopyOptions, copyStore } from './copy.js';
