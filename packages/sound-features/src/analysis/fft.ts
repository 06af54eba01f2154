/** The radix-2 fast Fourier transform (Cooley and Tukey, 1965) for one size, a power of two. */
export class Fft {
  readonly #size: number;
  readonly #cosines: Float64Array;
  readonly #sines: Float64Array;
  readonly #reversed: Uint32Array;
  readonly #real: Float64Array;
  readonly #imaginary: Float64Array;

  constructor(size: number) {
    const angles = Float64Array.from({ length: size / 2 }, (_, k) => (-2 * Math.PI * k) / size);
    this.#size = size;
    this.#cosines = angles.map(Math.cos);
    this.#sines = angles.map(Math.sin);
    this.#real = new Float64Array(size);
    this.#imaginary = new Float64Array(size);
    this.#reversed = new Uint32Array(size);
    for (let i = 1; i < size; i++)
      this.#reversed[i] = (this.#reversed[i >> 1] >> 1) | (i & 1 ? size / 2 : 0);
  }

  /** Writes the squared magnitudes of bins 0 to size / 2 of a real frame. */
  power(frame: Float64Array, into: Float64Array): void {
    const real = this.#real;
    const imaginary = this.#imaginary.fill(0);
    for (let i = 0; i < this.#size; i++) real[i] = frame[this.#reversed[i]];
    for (let half = 1; half < this.#size; half *= 2) this.#combine(half);
    for (let k = 0; k <= this.#size / 2; k++)
      into[k] = real[k] * real[k] + imaginary[k] * imaginary[k];
  }

  /** Joins neighbouring transforms of length `half` into ones of twice that. */
  #combine(half: number): void {
    const size = this.#size;
    const real = this.#real;
    const imaginary = this.#imaginary;
    const step = size / (2 * half);
    for (let k = 0; k < half; k++) {
      const cosine = this.#cosines[k * step];
      const sine = this.#sines[k * step];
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
}
