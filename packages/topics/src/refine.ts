import { NONE, type Partition, partitionOf } from './partition.js';
import { Profiles } from './profiles.js';
import type { Sparse } from './sparse.js';

/** Neighbours hardly ever make up this much, so they are not asked about a group so far behind. */
const OUT_OF_REACH = 0.3;

/** Three views of the same texts. */
export interface Collection {
  readonly vectors: Sparse;
  readonly postings: Sparse;
  readonly graph: Sparse;
}

/**
 * Moves each text to the group whose words suit it and its neighbours best. A text is compared with
 * its own group without itself, or its rare words would hold it wherever it began.
 * A group may be left empty, and vanish, while more than `least` remain.
 */
export function refine(collection: Collection, partition: Partition, least: number): Partition {
  const { count } = partition;
  const leanings = leaningsOf(collection, partition);
  const groupOf = partition.groupOf.slice();
  const sizes = new Int32Array(count);
  for (const group of groupOf) if (group !== NONE) sizes[group]++;
  let remaining = count;
  for (let text = 0; text < groupOf.length; text++) {
    const own = groupOf[text];
    const best = vote(collection.graph, leanings, text, own);
    if (best === own) continue;
    if (own !== NONE) {
      if (sizes[own] === 1 && remaining <= least) continue;
      if (--sizes[own] === 0) remaining--;
    }
    if (sizes[best]++ === 0) remaining++;
    groupOf[text] = best;
  }
  return partitionOf(groupOf);
}

/** A text has twice the say of all its neighbours together. A tie, or no neighbour, leaves it be. */
function vote(graph: Sparse, leanings: Float32Array, text: number, own: number): number {
  const { starts, columns, values } = graph;
  if (starts[text] === starts[text + 1]) return own;
  const count = leanings.length / graph.height;
  const first = text * count;
  let favourite = 0;
  for (let group = 1; group < count; group++) {
    if (leanings[first + group] > leanings[first + favourite]) favourite = group;
  }
  const least = leanings[first + favourite] - OUT_OF_REACH;
  let best = own;
  let most = -Infinity;
  for (let group = 0; group < count; group++) {
    const leaning = leanings[first + group];
    if (leaning < least) continue;
    let votes = 0;
    for (let at = starts[text], end = starts[text + 1]; at < end; at++) {
      votes += values[at] * (2 * leaning + leanings[columns[at] * count + group]);
    }
    if (votes < most || (votes === most && group !== own)) continue;
    best = group;
    most = votes;
  }
  return best;
}

/** Each text's cosines with the groups, standardised so that long and short texts count alike. */
function leaningsOf({ vectors, postings }: Collection, partition: Partition): Float32Array {
  const { groupOf, count } = partition;
  const profiles = new Profiles(postings, partition);
  const leanings = new Float32Array(vectors.height * count);
  const cosines = new Float32Array(count);
  for (let text = 0; text < vectors.height; text++) {
    profiles.compare(vectors, text, groupOf[text], cosines);
    standardize(cosines);
    leanings.set(cosines, text * count);
  }
  return leanings;
}

/** To a mean of 0 and a length of 1. */
function standardize(values: Float32Array): void {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  const mean = sum / values.length;
  for (let i = 0; i < values.length; i++) squares += (values[i] - mean) * (values[i] - mean);
  const scale = squares > 0 ? 1 / Math.sqrt(squares) : 0;
  for (let i = 0; i < values.length; i++) values[i] = (values[i] - mean) * scale;
}
