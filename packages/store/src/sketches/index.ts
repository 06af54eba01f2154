export { readSketches } from './read.js';
export type { DocumentSketch, Sketcher, TextSketch } from './sketch.js';
