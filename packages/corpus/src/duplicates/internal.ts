export { sketchDocuments } from './sketches.js';
