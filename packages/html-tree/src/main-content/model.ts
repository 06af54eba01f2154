import type { Forest } from './forest.js';
import type { Model } from './judge.js';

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
    btoa(charactersOf(columns) + encode(values));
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
      weights: decode(atob(saved.weights)),
    },
    first: loadForest(atob(saved.first)),
    second: loadForest(atob(saved.second)),
    small: loadForest(atob(saved.small)),
  };
}

/** A node has a byte for its column, and two each for its cut and for a leaf. */
const BYTES_PER_NODE = 5;

function loadForest(bytes: string): Forest {
  const columns = new Uint8Array(bytes.length / BYTES_PER_NODE);
  for (let i = 0; i < columns.length; i++) columns[i] = bytes.charCodeAt(i);
  return { columns, values: decode(bytes.slice(columns.length)) };
}

function encode(values: Float32Array): string {
  const bits = new Uint32Array(values.slice().buffer);
  return Array.from(bits, (word) => String.fromCharCode(word >>> 24, (word >>> 16) & 255)).join('');
}

function decode(bytes: string): Float32Array {
  const bits = new Uint32Array(bytes.length / 2);
  for (let i = 0; i < bits.length; i++) {
    bits[i] = (bytes.charCodeAt(2 * i) << 24) | (bytes.charCodeAt(2 * i + 1) << 16);
  }
  return new Float32Array(bits.buffer);
}

function charactersOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
}
