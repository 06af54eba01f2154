import { splitFinely } from './communities.js';
import { type Partition, partitionOf } from './partition.js';
import { type Collection, refine } from './refine.js';
import { Ties } from './ties.js';

/** The groups to begin with, when no count is given. It about bounds the count that is chosen. */
const FIRST_GROUPS = 40;
/** Texts move again each time that merging has left this share of the groups. */
const REFINE_AT = 0.8;
const FIRST_ROUNDS = 2;
const LAST_ROUNDS = 5;

/**
 * Splits the texts too finely, then merges the closest groups (Bonald et al., 2018), which lets
 * topics differ in size. Without a `count`, it keeps the step with the highest modularity.
 */
export function* cluster(
  collection: Collection,
  count: number | undefined,
  seed: number,
): Generator<void, Partition> {
  const { graph } = collection;
  const least = count ?? 1;
  const first = Math.min(FIRST_GROUPS, Math.ceil(0.7 * Math.sqrt(graph.height)));
  function* refined(partition: Partition, rounds: number): Generator<void, Partition> {
    for (let round = 0; round < rounds; round++) {
      partition = refine(collection, partition, least);
      yield;
    }
    return partition;
  }

  const fine = yield* splitFinely(graph, Math.max(first, 2 * least), seed);
  let partition = yield* refined(fine, FIRST_ROUNDS);
  let best = { groups: partition.groupOf, modularity: -Infinity };
  for (;;) {
    const ties = new Ties(graph, partition);
    let groups = partition.groupOf;
    for (let left = partition.count; ; left--) {
      const modularity = ties.modularity();
      if (count !== undefined || modularity >= best.modularity) best = { groups, modularity };
      if (left <= least) return yield* refined(partitionOf(best.groups), LAST_ROUNDS);
      if (left <= REFINE_AT * partition.count) break;
      const { from, to } = ties.mergeClosest();
      groups = groups.map((group) => (group === from ? to : group));
    }
    partition = yield* refined(partitionOf(groups), 1);
  }
}
