import { Fft } from './fft.js';
import { BANDS, bandPower, melFilters } from './mel.js';

/** Every sound is brought to this rate, so that features do not depend on how it was stored. */
export const ANALYSIS_RATE = 22_050;
const FRAME = 1024;
const HOP = 256;
export const FRAMES_A_SECOND = ANALYSIS_RATE / HOP;
export const HERTZ_PER_BIN = ANALYSIS_RATE / FRAME;
/** Whatever is this far below the loudest band is taken for silence, a codec's noise included. */
const RANGE_DB = 60;
const LEAST_POWER = 1e-12;

export interface Spectrogram {
  /** The power in each bin, summed over all frames. */
  readonly spectrum: Float64Array;
  /** For each frame, the level of each mel band in dB, no lower than `floor`. */
  readonly levels: readonly Float32Array[];
  readonly floor: number;
}

/** A sound shorter than a frame is put in the middle of one. */
export function spectrogramOf(samples: Float32Array): Spectrogram {
  const fft = new Fft(FRAME);
  const filters = melFilters(HERTZ_PER_BIN);
  const hann = Float64Array.from({ length: FRAME }, (_, i) => Math.sin((Math.PI * i) / FRAME) ** 2);
  const padded = samples.length >= FRAME ? samples : centred(samples);
  const frame = new Float64Array(FRAME);
  const power = new Float64Array(FRAME / 2 + 1);
  const spectrum = new Float64Array(power.length);
  const levels: Float32Array[] = [];
  for (let start = 0; start + FRAME <= padded.length; start += HOP) {
    for (let i = 0; i < FRAME; i++) frame[i] = padded[start + i] * hann[i];
    fft.power(frame, power);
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
