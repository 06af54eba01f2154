export { type AnalyzeOptions, type AnalyzeSummary, analyzeSounds } from './analysis/analyze.js';

export { type FetchedSound, fetchSound } from './fetch.js';
export type { RankingOptions, SoundOptions } from './filters.js';
export { listSoundFiles, listSounds } from './list.js';
export {
  type Agreement,
  type Discovery,
  type DiscoveryPoint,
  reportSounds,
  type SoundReport,
} from './report.js';
export { searchSounds, similarSounds } from './search.js';
export type { AnalyzedSound, SoundFile, SoundHit, SoundRow, SoundState } from './sound.js';
export { type SoundSummary, summarizeSounds } from './summary.js';
