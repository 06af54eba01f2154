export { clearHeap, createBuffer, selectBlocks } from './main-content';
export { parse, prepare, writeText, writeTree } from './parser/parse';
