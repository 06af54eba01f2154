import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partitionOf } from './partition.js';
import { Profiles } from './profiles.js';
import { fromRows, transpose } from './sparse.js';
import { Ties } from './ties.js';

const SIZE = 6;
const list = (item) => fc.array(item, { minLength: SIZE, maxLength: SIZE });
const matrices = list(list(fc.constantFrom(0, 0, 0.25, 0.5, 1)));
const partitions = list(fc.nat(2)).map((groups) => partitionOf(Int32Array.from(groups)));
const sum = (values) => values.reduce((total, value) => total + value, 0);

function sparse(dense) {
  const rows = dense.map((row) => ({
    columns: [...row.keys()].filter((i) => row[i]),
    values: row.filter(Boolean),
  }));
  return fromRows(rows, SIZE);
}

test('compares a text with profiles as if they were made without it', () => {
  fc.assert(
    fc.property(matrices, partitions, fc.nat(SIZE - 1), (dense, partition, text) => {
      const { groupOf, count } = partition;
      const cosines = new Float32Array(count);
      new Profiles(transpose(sparse(dense)), partition).compare(
        sparse(dense),
        text,
        groupOf[text],
        cosines,
      );
      for (const [group, cosine] of cosines.entries()) {
        const others = dense.filter((_, i) => i !== text && groupOf[i] === group);
        const profile = dense[0].map((_, term) => Math.sqrt(sum(others.map((row) => row[term]))));
        const dot = sum(profile.map((value, term) => value * dense[text][term]));
        expect(cosine).toBeCloseTo(dot / (Math.hypot(...profile) || 1), 2);
      }
    }),
  );
});

test('gives modularity by its definition', () => {
  fc.assert(
    fc.property(matrices, partitions, (dense, partition) => {
      const links = dense.map((row, i) => row.map((value, j) => value + dense[j][i] + 0.25));
      const degrees = links.map(sum);
      const total = sum(degrees);
      const excess = links.flatMap((row, i) =>
        row.map((link, j) =>
          partition.groupOf[i] === partition.groupOf[j]
            ? link - (degrees[i] * degrees[j]) / total
            : 0,
        ),
      );
      expect(new Ties(sparse(links), partition).modularity()).toBeCloseTo(sum(excess) / total);
    }),
  );
});

test('merges groups as if their ties were counted again', () => {
  fc.assert(
    fc.property(matrices, partitions, (dense, partition) => {
      const graph = sparse(dense.map((row, i) => row.map((value, j) => value + dense[j][i] + 1)));
      const ties = new Ties(graph, partition);
      let groups = partition.groupOf;
      for (let left = partition.count; left > 1; left--) {
        const { from, to } = ties.mergeClosest();
        groups = groups.map((group) => (group === from ? to : group));
        expect(ties.modularity()).toBeCloseTo(new Ties(graph, partitionOf(groups)).modularity());
      }
    }),
  );
});
