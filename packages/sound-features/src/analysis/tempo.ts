// The period at which onsets recur, by weighted autocorrelation (Ellis, 2007).
import { FRAMES_A_SECOND } from './spectrogram.js';

const BPM = { slowest: 40, usual: 120, fastest: 210 };
/** A steady sound's onset strength, in dB a band, varies less than this. */
const LEAST_VARIATION = 0.05;
const LEAST_CORRELATION = 0.2;
/** Chance correlations shrink with the root of the number of frames; a pulse must stand clear. */
const CHANCE_MARGIN = 7;
/** A pulse at twice the rate is the beat if it is nearly as strong. */
const NEARLY = 0.85;
const TREND_FRAMES = 16;

/** Beats a minute, or null if there is no steady pulse. */
export function tempoOf(levels: readonly Float32Array[]): number | null {
  const onsets = onsetStrengths(levels);
  const energy = correlationAt(onsets, 0);
  if (energy <= onsets.length * LEAST_VARIATION ** 2) return null;

  const longest = Math.min(Math.ceil(lagOf(BPM.slowest)), Math.floor(onsets.length / 3));
  const correlations = Array.from(
    { length: longest + 2 },
    (_, lag) => correlationAt(onsets, lag) / energy,
  );
  const least = Math.max(LEAST_CORRELATION, CHANCE_MARGIN / Math.sqrt(onsets.length));
  const peaks = peaksOf(correlations).filter(
    ({ lag, height }) => lag >= lagOf(BPM.fastest) && height >= least,
  );
  if (peaks.length === 0) return null;
  const best = peaks.reduce((a, b) => (salienceOf(b) > salienceOf(a) ? b : a));
  const double = peaks.find(
    ({ lag, height }) => Math.abs(2 * lag - best.lag) < 2 && height >= NEARLY * best.height,
  );
  return (60 * FRAMES_A_SECOND) / (double ?? best).lag;
}

interface Peak {
  readonly lag: number;
  readonly height: number;
}

function lagOf(bpm: number): number {
  return (60 * FRAMES_A_SECOND) / bpm;
}

/** Listeners tap at about two beats a second, give or take an octave. */
function salienceOf({ lag, height }: Peak): number {
  return height * Math.exp(-0.5 * Math.log2(lag / lagOf(BPM.usual)) ** 2);
}

/** How much the bands rise from frame to frame, smoothed, and less its trend. */
function onsetStrengths(levels: readonly Float32Array[]): Float64Array {
  const rises = Float64Array.from(
    levels.slice(1),
    (bands, previous) =>
      bands.reduce((sum, level, band) => sum + Math.max(0, level - levels[previous][band]), 0) /
      bands.length,
  );
  return rises.map(
    (_, frame) => meanAround(rises, frame, 1) - meanAround(rises, frame, TREND_FRAMES),
  );
}

function meanAround(values: Float64Array, centre: number, reach: number): number {
  const near = values.subarray(Math.max(0, centre - reach), centre + reach + 1);
  return near.reduce((sum, value) => sum + value, 0) / near.length;
}

function correlationAt(values: Float64Array, lag: number): number {
  let sum = 0;
  for (let i = lag; i < values.length; i++) sum += values[i] * values[i - lag];
  return sum;
}

/** Each is placed between frames by the parabola through its three points. */
function peaksOf(values: readonly number[]): Peak[] {
  const peaks: Peak[] = [];
  for (let lag = 1; lag + 1 < values.length; lag++) {
    const [left, middle, right] = values.slice(lag - 1, lag + 2);
    if (middle <= left || middle < right) continue;
    const shift = (left - right) / (2 * (left - 2 * middle + right));
    peaks.push({ lag: lag + shift, height: middle - ((left - right) * shift) / 4 });
  }
  return peaks;
}
