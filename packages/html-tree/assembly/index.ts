export { clearHeap, createBuffer, selectBlocks } from './main-content';
export { parse, prepare } from './parser/parse';
