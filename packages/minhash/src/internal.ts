export { leastHashesFor } from './lsh/plan.js';
export { isShingling } from './shingles/windows.js';
