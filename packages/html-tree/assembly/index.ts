export { clearHeap, createBuffer, selectBlocks } from './main-content';
export { parse, prepare, writeSheetRules, writeText, writeTree } from './parser/parse';
