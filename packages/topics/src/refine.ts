import { NONE, type Partition, partitionOf } from './partition.js';
import { Profiles } from './profiles.js';
import type { Sparse } from './sparse.js';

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
  const { starts, columns, values } = collection.graph;
  const { count } = partition;
  const leanings = leaningsOf(collection, partition);
  const groupOf = partition.groupOf.slice();
  const sizes = new Int32Array(count);
  for (const group of groupOf) if (group !== NONE) sizes[group]++;
  const votes = new Float64Array(count);
  let remaining = count;
  for (let text = 0; text < groupOf.length; text++) {
    votes.fill(0);
    let degree = 0;
    for (let at = starts[text]; at < starts[text + 1]; at++) {
      const weight = values[at];
      const first = columns[at] * count;
      for (let group = 0; group < count; group++) votes[group] += weight * leanings[first + group];
      degree += weight;
    }
    if (degree === 0) continue;
    const own = groupOf[text];
    let best = 0;
    for (let group = 0; group < count; group++) {
      // A text has twice the say of all its neighbours together.
      votes[group] += 2 * degree * leanings[text * count + group];
      if (votes[group] > votes[best]) best = group;
    }
    if (own !== NONE) {
      if (votes[own] === votes[best] || (sizes[own] === 1 && remaining <= least)) continue;
      if (--sizes[own] === 0) remaining--;
    }
    if (sizes[best]++ === 0) remaining++;
    groupOf[text] = best;
  }
  return partitionOf(groupOf);
}

/** Each text's cosines with the groups, standardised so that long and short texts count alike. */
function leaningsOf({ vectors, postings }: Collection, partition: Partition): Float32Array {
  const { groupOf, count } = partition;
  const profiles = new Profiles(postings, partition);
  const leanings = new Float32Array(vectors.height * count);
  const cosines = new Float32Array(count);
  for (let text = 0; text < vectors.height; text++) {
    profiles.compare(vectors, text, groupOf[text], cosines);
    let mean = 0;
    let squares = 0;
    for (let group = 0; group < count; group++) mean += cosines[group] / count;
    for (let group = 0; group < count; group++) squares += (cosines[group] - mean) ** 2;
    const spread = Math.sqrt(squares) || 1;
    for (let group = 0; group < count; group++) {
      leanings[text * count + group] = (cosines[group] - mean) / spread;
    }
  }
  return leanings;
}
