import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { mapInOrder } from './in-order.js';

test('keeps the order, and starts no more than its capacity allows', async () => {
  const weights = [1, 1, 1, 5, 1, 9, 1, 1];
  const started = [];
  const seen = [];
  const work = async (index) => {
    started.push(index);
    for (let turn = index; turn < weights.length; turn++) await setImmediate();
    return -weights[index];
  };
  const room = { capacity: 4, weigh: (index) => weights[index] };
  for await (const [index, result] of mapInOrder(weights.keys(), room, work)) {
    seen.push([index, result, started.length]);
  }
  const startedByThen = [4, 4, 4, 4, 6, 6, 8, 8];
  expect(seen).toEqual(weights.map((weight, index) => [index, -weight, startedByThen[index]]));
});
