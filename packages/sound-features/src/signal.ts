/** One channel of sound. Full scale is from -1 to 1. */
export interface Signal {
  readonly samples: Float32Array;
  /** Samples a second. */
  readonly sampleRate: number;
}

export function isSampleRate(rate: number): boolean {
  return rate >= 1000 && rate <= 1_000_000;
}

// Band-limited interpolation with a Hann-windowed sinc, read from a table (Smith and Gossett, 1984).

/** Zero crossings of the sinc on each side. */
const REACH = 8;
const STEPS = 512;

export function resample({ samples, sampleRate }: Signal, newRate: number): Float32Array {
  if (sampleRate === newRate) return samples;
  const kernel = halfKernel();
  const stride = sampleRate / newRate;
  // When the rate falls, a wider kernel removes what the new rate cannot hold.
  const width = Math.max(1, stride);
  const scale = STEPS / width;
  const resampled = new Float32Array(Math.ceil(samples.length / stride));
  for (let i = 0; i < resampled.length; i++) {
    const centre = i * stride;
    const last = Math.min(samples.length - 1, Math.floor(centre + REACH * width));
    let sum = 0;
    for (let j = Math.max(0, Math.ceil(centre - REACH * width)); j <= last; j++) {
      const place = Math.abs(j - centre) * scale;
      const step = place | 0;
      sum += samples[j] * (kernel[step] + (place - step) * (kernel[step + 1] - kernel[step]));
    }
    resampled[i] = sum / width;
  }
  return resampled;
}

function halfKernel(): Float64Array {
  return Float64Array.from({ length: REACH * STEPS + 2 }, (_, step) => {
    const x = (Math.PI * step) / STEPS;
    return step === 0 ? 1 : (Math.sin(x) / x) * (0.5 + 0.5 * Math.cos(x / REACH));
  });
}
