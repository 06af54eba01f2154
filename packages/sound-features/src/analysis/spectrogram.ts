import { createFft } from './fft.js';

/** Every sound is brought to this rate, so that features do not depend on how it was stored. */
export const ANALYSIS_RATE = 22_050;
const FRAME = 1024;
const HOP = 256;
export const FRAMES_A_SECOND = ANALYSIS_RATE / HOP;
export const HERTZ_PER_BIN = ANALYSIS_RATE / FRAME;
/** Whatever is this far below the loudest band is taken for silence, a codec's noise included. */
const RANGE_DB = 60;
const LEAST_POWER = 1e-12;
// Mel-frequency cepstral coefficients (Davis and Mermelstein, 1980).
export const BANDS = 40;
const HIGHEST_HZ = 8000;
const COEFFICIENTS = 13;

interface Spectrogram {
  /** The power in each bin, summed over all frames. */
  readonly spectrum: Float64Array;
  /** For each frame, the level of each mel band in dB, no lower than `floor`. */
  readonly levels: readonly Float32Array[];
  readonly floor: number;
}

/** A sound shorter than a frame is put in the middle of one. */
export function spectrogramOf(samples: Float32Array): Spectrogram {
  const fft = createFft(FRAME);
  const filters = melFilters(HERTZ_PER_BIN);
  const hann = Float64Array.from({ length: FRAME }, (_, i) => Math.sin((Math.PI * i) / FRAME) ** 2);
  const padded = samples.length >= FRAME ? samples : centred(samples);
  const frame = new Float64Array(FRAME);
  const power = new Float64Array(FRAME / 2 + 1);
  const spectrum = new Float64Array(power.length);
  const levels: Float32Array[] = [];
  for (let start = 0; start + FRAME <= padded.length; start += HOP) {
    for (let i = 0; i < FRAME; i++) frame[i] = padded[start + i] * hann[i];
    fft(frame, power);
    for (let bin = 0; bin < power.length; bin++) spectrum[bin] += power[bin];
    const bands = new Float32Array(BANDS);
    for (let band = 0; band < BANDS; band++) {
      bands[band] = 10 * Math.log10(bandPower(filters[band], power) + LEAST_POWER);
    }
    levels.push(bands);
  }
  return { spectrum, levels, floor: raiseToFloor(levels) };
}

/** The mean level of each band, over the frames that are not silent. */
export function meanLevels({ levels, floor }: Spectrogram): Float64Array {
  const sounding = levels.filter((bands) => bands.some((level) => level > floor));
  const mean = new Float64Array(BANDS);
  for (const bands of sounding) {
    for (let band = 0; band < BANDS; band++) mean[band] += bands[band] / sounding.length;
  }
  return mean;
}

function centred(samples: Float32Array): Float32Array {
  const frame = new Float32Array(FRAME);
  frame.set(samples, (FRAME - samples.length) >> 1);
  return frame;
}

function raiseToFloor(levels: readonly Float32Array[]): number {
  const loudest = levels.reduce(
    (most, bands) => Math.max(most, ...bands),
    Number.NEGATIVE_INFINITY,
  );
  const floor = Math.fround(loudest - RANGE_DB);
  for (const bands of levels) {
    for (let band = 0; band < BANDS; band++) bands[band] = Math.max(bands[band], floor);
  }
  return floor;
}

interface Filter {
  readonly firstBin: number;
  readonly weights: Float64Array;
}

/** Overlapping triangles, evenly spaced in mels. */
function melFilters(hertzPerBin: number): Filter[] {
  const binAt = (edge: number): number =>
    (700 * ((1 + HIGHEST_HZ / 700) ** (edge / (BANDS + 1)) - 1)) / hertzPerBin;
  return Array.from({ length: BANDS }, (_, band) => {
    const [low, peak, high] = [band, band + 1, band + 2].map(binAt);
    const firstBin = Math.ceil(low);
    const weights = Float64Array.from({ length: Math.floor(high) - firstBin + 1 }, (_, i) =>
      Math.min((firstBin + i - low) / (peak - low), (high - firstBin - i) / (high - peak)),
    );
    return { firstBin, weights };
  });
}

function bandPower({ firstBin, weights }: Filter, power: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i] * power[firstBin + i];
  return sum;
}

/** The start of the orthonormal DCT-II of one level for each band. */
export function cepstrumOf(levels: Float64Array): number[] {
  return Array.from({ length: COEFFICIENTS }, (_, k) => {
    const sum = levels.reduce(
      (total, level, band) => total + level * Math.cos((Math.PI * k * (band + 0.5)) / BANDS),
      0,
    );
    return sum * Math.sqrt((k === 0 ? 1 : 2) / BANDS);
  });
}
