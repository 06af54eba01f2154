import { SoundFeaturesError } from '../errors.js';
import { isSampleRate, resample, type Signal } from '../signal.js';
import {
  ANALYSIS_RATE,
  cepstrumOf,
  HERTZ_PER_BIN,
  meanLevels,
  spectrogramOf,
} from './spectrogram.js';
import { tempoOf } from './tempo.js';

/** Rises whenever the same samples would give other features. */
export const FEATURES_VERSION = 1;

const SILENCE_DB = -120;
const ROLL_OFF_SHARE = 0.85;

/** Plain JSON. All but loudness describe the sound below 11 kHz. */
export interface SoundFeatures {
  readonly version: number;
  /** The root mean square, in dB of full scale: -3 for the loudest sine, -120 for silence. */
  readonly loudness: number;
  /** Changes of sign a second. */
  readonly zeroCrossingRate: number;
  /** The mean frequency, weighted by power, in Hz. */
  readonly centroid: number;
  /** The frequency below which 85% of the power lies, in Hz. */
  readonly rollOff: number;
  /** The means of 13 coefficients. The first follows the level, and the rest the timbre. */
  readonly mfcc: readonly number[];
  /** From 40 to 210 beats a minute; null without a steady pulse. It may be half or twice the beat. */
  readonly tempo: number | null;
}

/**
 * Describes a sound, in time and memory linear in its length. A constant offset is removed first.
 *
 * @throws {SoundFeaturesError} `invalid-argument` for no samples, one that is not finite, or a
 * rate outside 1 kHz to 1 MHz.
 */
export function analyzeSound({ samples, sampleRate }: Signal): SoundFeatures {
  if (!isSampleRate(sampleRate)) {
    throw new SoundFeaturesError(
      'invalid-argument',
      `The sample rate is ${sampleRate}. Give it in Hz, from 1,000 to 1,000,000.`,
    );
  }
  const centred = withoutOffset(samples);
  const resampled = resample({ samples: centred, sampleRate }, ANALYSIS_RATE);
  const spectrogram = spectrogramOf(resampled);
  return {
    version: FEATURES_VERSION,
    loudness: loudnessOf(centred),
    zeroCrossingRate: (crossingsOf(resampled) * ANALYSIS_RATE) / resampled.length,
    ...shapeOf(spectrogram.spectrum),
    mfcc: cepstrumOf(meanLevels(spectrogram)),
    tempo: tempoOf(spectrogram.levels),
  };
}

function withoutOffset(samples: Float32Array): Float32Array {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += samples[i];
  const offset = sum / samples.length;
  if (!Number.isFinite(offset)) {
    const fault = samples.length === 0 ? 'no samples' : 'samples that are not finite numbers';
    throw new SoundFeaturesError('invalid-argument', `The sound has ${fault}.`);
  }
  const centred = new Float32Array(samples.length);
  for (let i = 0; i < samples.length; i++) centred[i] = samples[i] - offset;
  return centred;
}

function loudnessOf(samples: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += samples[i] * samples[i];
  return Math.max(SILENCE_DB, 10 * Math.log10(sum / samples.length));
}

function crossingsOf(samples: Float32Array): number {
  let crossings = 0;
  for (let i = 1; i < samples.length; i++) if (samples[i] < 0 !== samples[i - 1] < 0) crossings++;
  return crossings;
}

function shapeOf(spectrum: Float64Array): Pick<SoundFeatures, 'centroid' | 'rollOff'> {
  const total = spectrum.reduce((sum, power) => sum + power);
  const moment = spectrum.reduce((sum, power, bin) => sum + power * bin, 0);
  let bin = 0;
  for (let below = spectrum[0]; below < ROLL_OFF_SHARE * total; ) below += spectrum[++bin];
  return { centroid: (HERTZ_PER_BIN * moment) / (total || 1), rollOff: HERTZ_PER_BIN * bin };
}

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
