export { comparedText } from './compared-text.js';
export { type DocumentSketch, readSketches, type Sketcher, type TextSketch } from './sketches.js';
