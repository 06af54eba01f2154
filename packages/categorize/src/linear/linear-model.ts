import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { assertIntact } from '../errors.js';
import { countLabels, indexOfBest, type Judgement, leadOf } from '../methods/method.js';
import { Matrix, type Vector } from './matrix.js';
import { biasesOf, type Sample } from './svm.js';

export interface SavedLinearModel {
  readonly weights: string[];
  readonly centroids: string[];
}

/** A linear classifier over any features. Both of its matrices have a column for each label. */
export class LinearModel {
  /** A row for each feature, and then the biases. */
  readonly weights: Matrix;
  /** A row for each feature. A text's product with a column is its likeness to that label. */
  readonly centroids: Matrix;

  constructor(weights: Matrix, centroids: Matrix) {
    this.weights = weights;
    this.centroids = centroids;
  }

  static fromJSON(saved: SavedLinearModel, features: number, labels: number): LinearModel {
    const { weights, centroids } = saved;
    assertIntact(weights.length === labels && centroids.length === labels);
    return new LinearModel(
      Matrix.ofColumns(weights.map((text) => decodeFloats(text, features + 1))),
      Matrix.ofColumns(centroids.map((text) => decodeFloats(text, features))),
    );
  }

  judge(vector: Vector): Judgement {
    // A text that says nothing still has a best label, by the bias alone.
    const unbiased = this.weights.dots(vector);
    const biases = biasesOf(this.weights);
    const scores = unbiased.map((score, label) => score + biases[label]);
    const best = indexOfBest(scores);
    const lead = Math.min(leadOf(scores, best), leadOf(unbiased, best));
    return { scores, best, lead, likeness: this.centroids.dot(vector, best) };
  }

  toJSON(): SavedLinearModel {
    return {
      weights: this.weights.columns().map(encodeFloats),
      centroids: this.centroids.columns().map(encodeFloats),
    };
  }
}

/** Adds the mean of each label's samples to that label's column. */
export function addCentroids(matrix: Matrix, samples: readonly Sample[]): Matrix {
  const counts = countLabels(samples, matrix.width);
  for (const { vector, label } of samples) matrix.addTo(vector, label, 1 / counts[label]);
  return matrix;
}

/** Little-endian, whatever the machine. */
function encodeFloats(values: Float32Array): string {
  const view = new DataView(new ArrayBuffer(values.byteLength));
  for (let i = 0; i < values.length; i++) view.setFloat32(4 * i, values[i], true);
  return toBase64(new Uint8Array(view.buffer));
}

function decodeFloats(text: string, length: number): Float32Array {
  const { buffer, byteOffset, byteLength } = fromBase64(text);
  const view = new DataView(buffer, byteOffset, byteLength);
  assertIntact(view.byteLength === 4 * length);
  const values = new Float32Array(length).map((_, i) => view.getFloat32(4 * i, true));
  assertIntact(values.every(Number.isFinite));
  return values;
}
