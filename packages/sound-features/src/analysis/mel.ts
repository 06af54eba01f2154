// Mel-frequency cepstral coefficients (Davis and Mermelstein, 1980).
export const BANDS = 40;
const HIGHEST_HZ = 8000;
const COEFFICIENTS = 13;

interface Filter {
  readonly firstBin: number;
  readonly weights: Float64Array;
}

/** Overlapping triangles, evenly spaced in mels. */
export function melFilters(hertzPerBin: number): Filter[] {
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

export function bandPower({ firstBin, weights }: Filter, power: Float64Array): number {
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
