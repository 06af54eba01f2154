export { type AnalyzeOptions, type AnalyzeSummary, analyzeSounds } from './analysis/analyze.js';

export { type FetchedSound, fetchSound } from './analysis/downloads.js';
export { listSoundFiles, listSounds, type SoundSummary, summarizeSounds } from './list.js';
export type { Agreement, Discovery, DiscoveryPoint, SoundReport } from './report.js';
export { reportSounds } from './report.js';
export { searchSounds, similarSounds } from './search.js';
export type {
  AnalyzedSound,
  RankingOptions,
  SoundFile,
  SoundHit,
  SoundOptions,
  SoundRow,
  SoundState,
} from './sound.js';
