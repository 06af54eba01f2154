/** One channel of sound. Full scale is from -1 to 1. */
export interface Signal {
  readonly samples: Float32Array;
  /** Samples a second. */
  readonly sampleRate: number;
}

export function isSampleRate(rate: number): boolean {
  return rate >= 1000 && rate <= 1_000_000;
}
