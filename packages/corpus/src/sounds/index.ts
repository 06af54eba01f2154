export type { Discovery, DiscoveryPoint } from './discovery.js';
export { type FetchedSound, fetchSound } from './fetch.js';
export type { RankingOptions, SoundOptions } from './filters.js';
export { listSounds } from './list.js';
export { reportSounds, type SoundReport } from './report.js';
export { searchSounds } from './search.js';
export type { SoundFile, SoundHit, SoundRow, SoundState } from './sound.js';
export { type SoundSummary, summarizeSounds } from './summary.js';
