export interface TextSketch {
  /** Equal for texts that the sketcher holds to be the same. */
  readonly fingerprint: string;
  readonly minima: Uint32Array;
}

export interface DocumentSketch extends TextSketch {
  readonly id: string;
}

export interface Sketcher {
  /** Names the version and every setting of `sketch`. A document has one sketch for each recipe. */
  readonly recipe: string;
  sketch(text: string): TextSketch;
}
