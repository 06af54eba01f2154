import { expect, test } from 'vitest';
import { findTopics, learnPlacing } from './index.js';

function randomFrom(seed) {
  return (below) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
}

/** Texts that draw a third of their words from their subject's, and the rest from all subjects'. */
function planted(sizes, random = randomFrom(7)) {
  return sizes.flatMap((size, subject) =>
    Array.from({ length: size }, () => {
      const word = (i) => (i % 3 ? `common${random(300)}x` : `subject${subject}w${random(30)}x`);
      return { subject, text: Array.from({ length: 45 }, (_, i) => word(i)).join(' ') };
    }),
  );
}

const subjectsOf = (texts, { topics }) =>
  topics.map((topic) => [...new Set(topic.texts.map((text) => texts[text].subject))]);

test.each([1, 2, 3])(
  'finds subjects of uneven sizes and their count, with seed %i',
  async (seed) => {
    const texts = planted([120, 70, 30, 15]);
    expect(subjectsOf(texts, await findTopics(texts, { seed }))).toEqual([[0], [1], [2], [3]]);
  },
);

test.each([1, 2, 3, 7, 25, 40])(
  'gives exactly %i topics, which hold each text once',
  async (count) => {
    const texts = planted([20, 12, 8]);
    const { topics, placements } = await findTopics(texts, { count });
    expect(topics).toHaveLength(count);
    expect(topics.flatMap((topic) => topic.texts).sort((a, b) => a - b)).toEqual([...texts.keys()]);
    for (const [number, topic] of topics.entries()) {
      expect(topic.texts.map((text) => placements[text].topic)).toEqual(
        topic.texts.map(() => number),
      );
      const typicalities = topic.texts.map((text) => placements[text].typicality);
      expect(typicalities).toEqual(typicalities.toSorted((a, b) => b - a));
      expect(topic.near === null ? number === 0 : topic.near < number).toBe(true);
    }
  },
);

test('gives the same answer twice', async () => {
  const texts = planted([30, 30]);
  const twice = [await findTopics(texts, { count: 5 }), await findTopics(texts, { count: 5 })];
  expect(twice[0].topics).toEqual(twice[1].topics);
});

test('places further texts, at once or from the members alone', async () => {
  const texts = planted([40, 30, 20]);
  const { place } = await findTopics(texts);
  const again = await learnPlacing(texts.map(({ text, subject }) => ({ text, topic: subject })));
  for (const { text, subject } of planted([5, 5, 5], randomFrom(99))) {
    expect([place(text).topic, again(text).topic]).toEqual([subject, subject]);
  }
  expect(place('nothing in common')).toBeNull();
});

test('names topics by whole phrases, without stop words, numbers or addresses', async () => {
  const texts = ['failed', 'is full', 'spins', 'was slow'].flatMap((end, i) => [
    `The hard disk ${end}. 2024 it@example.org`,
    { text: `Die rote Beete und die ${'abcd'[i]}suppe`, language: 'de' },
    { text: `${'朝昼夕夜'[i]}の天気予報です`, language: 'ja' },
  ]);
  const names = (await findTopics(texts)).topics.map(({ phrases }) => phrases[0]);
  expect(names.sort()).toEqual(['hard disk', 'rote beete', '天気予報']);
});

test('leaves out texts that share no word, and keeps copies together', async () => {
  const { topics, placements } = await findTopics([
    '',
    '42',
    'lonely',
    ...Array(9).fill('oak tree'),
  ]);
  expect(placements.slice(0, 3)).toEqual([null, null, null]);
  expect(topics).toMatchObject([{ name: 'oak tree', texts: { length: 9 } }]);
});

test('refuses what cannot be done, and stops when asked', async () => {
  await expect(findTopics([])).rejects.toMatchObject({ code: 'too-few-texts' });
  await expect(findTopics(['oak', 'oak', 'elm'], { count: 3 })).rejects.toThrow('2 of 3 texts');
  await expect(findTopics(['oak'], { count: 1.5 })).rejects.toMatchObject({
    code: 'invalid-option',
  });
  await expect(findTopics(['oak'], { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
});
