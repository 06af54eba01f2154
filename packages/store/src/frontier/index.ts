export type { Reopening, Wanted } from './reopen.js';
export type { CommitPages, Completed } from './settle.js';
export { type FrontierOptions, openFrontier, type SqlFrontier } from './sql-frontier.js';
