const SERIES_TERMS = 11;
const LEAST_NORMAL = 2.2250738585072014e-308;
const TWO_TO_THE_32 = 0x1_0000_0000;
const scratch = new DataView(new ArrayBuffer(8));

/**
 * The natural logarithm of a positive number, from arithmetic that IEEE 754 defines to the bit.
 * `Math.log` may round differently from one engine to the next, and a sketch must not.
 */
export function portableLog(value: number): number {
  if (value < LEAST_NORMAL) return portableLog(value * TWO_TO_THE_32) - 32 * Math.LN2;
  scratch.setFloat64(0, value * Math.SQRT1_2);
  const exponent = (scratch.getUint32(0) >>> 20) - 1022;
  scratch.setFloat64(0, value);
  scratch.setUint32(0, scratch.getUint32(0) - (exponent << 20));
  const nearOne = scratch.getFloat64(0);

  // ln x = 2 atanh((x - 1) / (x + 1)), whose series converges fast for x between √½ and √2.
  const ratio = (nearOne - 1) / (nearOne + 1);
  let sum = 0;
  for (let term = SERIES_TERMS - 1; term >= 0; term--) {
    sum = sum * ratio * ratio + 1 / (2 * term + 1);
  }
  return exponent * Math.LN2 + 2 * ratio * sum;
}
