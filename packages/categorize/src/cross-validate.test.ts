import { expect, test } from 'vitest';
import { createWriter, METHODS } from '../test/topics.js';
import { crossValidate } from './index.js';

test('finds a wrong label, and counts it in the matrix', async () => {
  const { write, examples } = createWriter();
  const odd = { id: 'odd', label: 'bird', text: write('tree', 40) };
  const evaluation = await crossValidate([...examples(9, 40), odd]);
  expect(evaluation).toEqual({
    accuracy: 27 / 28,
    tested: 28,
    categories: [
      { name: 'bird', teachers: 10, precision: 1, recall: 0.9 },
      { name: 'fish', teachers: 9, precision: 1, recall: 1 },
      { name: 'tree', teachers: 9, precision: 0.9, recall: 1 },
    ],
    confusion: [
      [9, 0, 1],
      [0, 9, 0],
      [0, 0, 9],
    ],
    mistakes: [{ id: 'odd', label: 'bird', category: 'tree' }],
  });
});

test.each(METHODS)('%s scores as chance does when labels mean nothing', async (method) => {
  const { accuracy } = await crossValidate(createWriter().examples(40, 0), { method });
  expect(accuracy).toBeLessThan(0.5);
});

test('never holds out the only example of a category', async () => {
  const lone = { label: 'rock', text: 'granite' };
  const { tested, categories } = await crossValidate([...createWriter().examples(2), lone]);
  expect(tested).toBe(6);
  expect(categories[3].recall).toBeNull();
  await expect(crossValidate(createWriter().examples(1))).rejects.toMatchObject({
    code: 'too-few-teachers',
  });
});
