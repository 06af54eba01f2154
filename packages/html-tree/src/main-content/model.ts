import { fromBase64 } from '../kernel-memory.js';
import type { Forest } from './portable/forest.js';

/** What has been learned of tags, roles and the parts of class names. */
export interface Names {
  /** Each word's row in the weights. */
  readonly rows: ReadonlyMap<string, number>;
  /**
   * A row has what the word adds to the log-odds that the blocks inside are content, and then to
   * those that the page is of each of the kinds.
   */
  readonly weights: Float32Array;
}

export interface Model {
  readonly names: Names;
  readonly first: Forest;
  /** Also sees what the first made of the other blocks. */
  readonly second: Forest;
  /** Takes the place of both on a page of a few blocks. */
  readonly small: Forest;
}

/** A model as it is saved. Each number is the upper half of a 32-bit float, in Base64. */
export interface SavedModel {
  /** With a space between them. */
  readonly names: string;
  readonly weights: string;
  readonly first: string;
  readonly second: string;
  readonly small: string;
}

export function saveModel({ names, first, second, small }: Model): SavedModel {
  const forest = ({ columns, values }: Forest): string =>
    btoa(Array.from(columns, (byte) => String.fromCharCode(byte)).join('') + encode(values));
  return {
    names: [...names.rows.keys()].join(' '),
    weights: btoa(encode(names.weights)),
    first: forest(first),
    second: forest(second),
    small: forest(small),
  };
}

export function loadModel(saved: SavedModel): Model {
  return {
    names: {
      rows: new Map(saved.names.split(' ').map((name, row) => [name, row])),
      weights: decode(fromBase64(saved.weights)),
    },
    first: loadForest(fromBase64(saved.first)),
    second: loadForest(fromBase64(saved.second)),
    small: loadForest(fromBase64(saved.small)),
  };
}

/** A node has a byte for its column, and two each for its cut and for a leaf. */
const BYTES_PER_NODE = 5;

function loadForest(bytes: Uint8Array): Forest {
  const columns = new Uint8Array(bytes.subarray(0, bytes.length / BYTES_PER_NODE));
  return { columns, values: decode(bytes.subarray(columns.length)) };
}

function encode(values: Float32Array): string {
  const bits = new Uint32Array(values.slice().buffer);
  return Array.from(bits, (word) => String.fromCharCode(word >>> 24, (word >>> 16) & 255)).join('');
}

function decode(bytes: Uint8Array): Float32Array {
  const bits = new Uint32Array(bytes.length / 2);
  for (let i = 0; i < bits.length; i++) bits[i] = (bytes[2 * i] << 24) | (bytes[2 * i + 1] << 16);
  return new Float32Array(bits.buffer);
}
