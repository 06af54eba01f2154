export { beginRun, endRun, readRuns, type StoredRun } from './runs.js';
