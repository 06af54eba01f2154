import type { SoundFeatures } from './analysis/features.js';
import { SoundFeaturesError } from './errors.js';

/** The differences that count as one unit of distance. They are set by judgement, not fitted. */
const UNIT = { cepstrum: 40, octaves: 2, decibels: 40, tempoOctaves: 1 };
/** Between a sound with a pulse and one without. */
const PULSE_DISTANCE = 0.5;
/** Below this, frequencies are all the same to the ear; it also keeps logarithms finite. */
const LOWEST_HZ = 20;

/**
 * How alike two sounds are, from 1 for equal features down towards 0. It is `1 / (1 + d)` for a
 * Euclidean distance in which timbre counts most, then brightness and tempo, and loudness least.
 *
 * @throws {SoundFeaturesError} `incompatible-features` if they are of different versions.
 */
export function soundSimilarity(a: SoundFeatures, b: SoundFeatures): number {
  if (a.version !== b.version) {
    throw new SoundFeaturesError(
      'incompatible-features',
      `Features of versions ${a.version} and ${b.version} cannot be compared. Analyse both sounds again.`,
    );
  }
  const distance = Math.hypot(
    ...a.mfcc.slice(1).map((value, i) => (value - b.mfcc[i + 1]) / UNIT.cepstrum),
    octavesBetween(a.centroid, b.centroid) / UNIT.octaves,
    octavesBetween(a.rollOff, b.rollOff) / UNIT.octaves,
    octavesBetween(a.zeroCrossingRate, b.zeroCrossingRate) / UNIT.octaves,
    (a.loudness - b.loudness) / UNIT.decibels,
    tempoDistance(a.tempo, b.tempo),
  );
  return 1 / (1 + distance);
}

function octavesBetween(a: number, b: number): number {
  return Math.log2(a + LOWEST_HZ) - Math.log2(b + LOWEST_HZ);
}

function tempoDistance(a: number | null, b: number | null): number {
  if (a === null || b === null) return a === b ? 0 : PULSE_DISTANCE;
  return Math.min(PULSE_DISTANCE, Math.abs(Math.log2(a) - Math.log2(b)) / UNIT.tempoOctaves);
}
