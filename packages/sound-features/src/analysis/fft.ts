/**
 * The radix-2 fast Fourier transform (Cooley and Tukey, 1965) for one size, a power of two. The
 * function that it gives writes the squared magnitudes of bins 0 to size / 2 of a real frame.
 */
export function createFft(size: number): (frame: Float64Array, power: Float64Array) => void {
  const angles = Float64Array.from({ length: size / 2 }, (_, k) => (-2 * Math.PI * k) / size);
  const cosines = angles.map(Math.cos);
  const sines = angles.map(Math.sin);
  const real = new Float64Array(size);
  const imaginary = new Float64Array(size);
  const reversed = new Uint32Array(size);
  for (let i = 1; i < size; i++) reversed[i] = (reversed[i >> 1] >> 1) | (i & 1 ? size / 2 : 0);

  /** Joins neighbouring transforms of length `half` into ones of twice that. */
  function combine(half: number): void {
    const step = size / (2 * half);
    for (let k = 0; k < half; k++) {
      const cosine = cosines[k * step];
      const sine = sines[k * step];
      for (let even = k; even < size; even += 2 * half) {
        const odd = even + half;
        const turnedReal = real[odd] * cosine - imaginary[odd] * sine;
        const turnedImaginary = real[odd] * sine + imaginary[odd] * cosine;
        real[odd] = real[even] - turnedReal;
        imaginary[odd] = imaginary[even] - turnedImaginary;
        real[even] += turnedReal;
        imaginary[even] += turnedImaginary;
      }
    }
  }

  return (frame, power) => {
    imaginary.fill(0);
    for (let i = 0; i < size; i++) real[i] = frame[reversed[i]];
    for (let half = 1; half < size; half *= 2) combine(half);
    for (let k = 0; k <= size / 2; k++) power[k] = real[k] * real[k] + imaginary[k] * imaginary[k];
  };
}
