import { describe, expect, test } from 'vitest';
import { accuracyOf, createWriter, METHODS } from '../test/topics.js';
import { learnCategories } from './index.js';

const PAIR = [
  { label: 'tea', text: 'green leaves steeped' },
  { label: 'coffee', text: 'roasted beans ground' },
];

describe.each(METHODS)('%s', async (method) => {
  const { write, examples } = createWriter();
  const labelled = examples(15, 30);
  const categorizer = await learnCategories(labelled, { method });

  test('sorts texts that it has not seen', () => {
    expect(accuracyOf(categorizer, examples(30, 30))).toBeGreaterThan(0.95);
  });

  test('gives a reason from the right topic', () => {
    const [reason] = categorizer.categorize(write('fish', 30), { reasons: 3 }).reasons;
    expect(reason.word ?? reason.teacher).toMatch(/^fish/);
  });

  test('is unsure of a text that is unlike every category', () => {
    const foreign = `fish1 ${Array.from({ length: 200 }, (_, i) => `rock${i}`).join(' ')}`;
    expect(categorizer.categorize(foreign).confidence).toBeLessThan(0.25);
    expect(categorizer.categorize(foreign, { minConfidence: 0.5 }).category).toBeNull();
    expect(categorizer.categorize(write('fish', 30), { minConfidence: 0.5 }).category).toBe('fish');
  });

  test.each([0, 30])(
    'loses nothing to more examples of one label, with %i unlabelled',
    async (count) => {
      const { examples } = createWriter(2);
      const [few, more, unseen] = [examples(3, 20), examples(40, 20), examples(60, 20)];
      const even = [...few, ...examples(count, 20).map(({ text }) => ({ text }))];
      const uneven = [...even, ...more.filter(({ label }) => label === 'bird')];
      const accuracyFrom = async (given) =>
        accuracyOf(await learnCategories(given, { method }), unseen);
      expect(await accuracyFrom(uneven)).toBeGreaterThan((await accuracyFrom(even)) - 0.02);
    },
  );

  test('with two categories, is unsure of a third topic that shares their common words', async () => {
    const two = labelled.filter(({ label }) => label !== 'tree');
    const learned = await learnCategories(two, { method });
    const { write } = createWriter(3);
    const sureOf = (topic) =>
      Array.from({ length: 20 }, () => write(topic, 30)).filter(
        (text) => learned.categorize(text).confidence >= 0.3,
      );
    expect(sureOf('tree')).toEqual([]);
    expect(sureOf('fish')).toHaveLength(20);
    for (const text of ['Der Zug fährt um acht Uhr ab', 'xqzt vvkp wrrg', '', 'of the and']) {
      expect(learned.categorize(text).confidence).toBeLessThan(0.1);
    }
  });

  test('gives no category to a text without words', () => {
    expect(categorizer.categorize('— the …')).toEqual({
      category: null,
      confidence: 0,
      reasons: [],
    });
  });

  test('learns the same model twice', async () => {
    const again = await learnCategories(labelled, { method });
    expect(JSON.stringify(again) === JSON.stringify(categorizer)).toBe(true);
  });

  test('needs only one example a category', async () => {
    const learned = await learnCategories(PAIR, { method });
    expect(learned.categorize('ROASTED beans').category).toBe('coffee');
  });
});

test.each([1, 3, 16, 32])('sketches work with %i bits', async (bits) => {
  const { examples } = createWriter();
  const categorizer = await learnCategories(examples(8, 60), { method: 'sketch', bits });
  expect(accuracyOf(categorizer, examples(10, 60))).toBeGreaterThan(0.9);
});

test('unlabelled texts make up for few labelled examples', async () => {
  const { examples } = createWriter();
  const [labelled, others, unseen] = [examples(3), examples(200), examples(100)];
  const alone = await learnCategories(labelled);
  const helped = await learnCategories([...labelled, ...others.map(({ text }) => ({ text }))]);
  expect(accuracyOf(helped, unseen)).toBeGreaterThan(accuracyOf(alone, unseen) + 0.1);
});

test('a few unlabelled texts, all of one topic, are not shared out among the labels', async () => {
  const { write, examples } = createWriter();
  const others = Array.from({ length: 12 }, () => ({ text: write('fish', 20) }));
  const categorizer = await learnCategories([...examples(3, 20), ...others]);
  expect(
    accuracyOf(
      categorizer,
      others.map(({ text }) => ({ text, label: 'fish' })),
    ),
  ).toBe(1);
});

test('a crowd of foreign texts does not talk itself into a category', async () => {
  const { examples } = createWriter();
  const parked = Array.from({ length: 100 }, (_, i) => ({
    text: `domain parked sale enquire n${i}`,
  }));
  const categorizer = await learnCategories([...examples(10), ...parked]);
  expect(categorizer.categorize(parked[0].text).confidence).toBe(0);
});

test.each([60, 15, 0])(
  'a topic that no example covers stays unsure, with 60 unlabelled texts to %i of each other topic',
  async (count) => {
    const { examples } = createWriter();
    const labelled = examples(5, 15).filter(({ label }) => label !== 'tree');
    const others = examples(60, 15).filter(({ label }, i) => label === 'tree' || i < 3 * count);
    const categorizer = await learnCategories([
      ...labelled,
      ...others.map(({ text }) => ({ text })),
    ]);
    const sure = others.filter(({ text }) => categorizer.categorize(text).confidence >= 0.5);
    expect(sure.filter(({ label }) => label === 'tree')).toEqual([]);
    expect(sure.length).toBeGreaterThanOrEqual(1.85 * count);
  },
);

test.each([
  ['one', ['green tea']],
  ['copies of one', ['green leaves', 'green leaves', 'green leaves']],
  ['unrelated', ['rock', 'paper', 'scissors']],
])('%s unlabelled texts do no harm', async (_, texts) => {
  const learned = await learnCategories([...PAIR, ...texts.map((text) => ({ text }))]);
  for (const { label, text } of PAIR) {
    expect(learned.categorize(text, { minConfidence: 0.5 }).category).toBe(label);
  }
});

test('confidence is about the share of right answers', async () => {
  const { examples } = createWriter();
  const categorizer = await learnCategories(examples(60, 3));
  const unseen = examples(300, 3);
  const sum = unseen.reduce(
    (total, { text }) => total + categorizer.categorize(text).confidence,
    0,
  );
  expect(Math.abs(sum / unseen.length - accuracyOf(categorizer, unseen))).toBeLessThan(0.07);
});

test('with nouns, Japanese verbs decide nothing and other languages keep their words', async () => {
  const labelled = [
    { label: '動物', text: '猫と犬が走った。' },
    { label: '料理', text: '寿司と天ぷらを食べた。' },
    ...PAIR,
  ];
  const categorizer = await learnCategories(labelled, { nouns: true });
  const answer = categorizer.categorize('猫が食べた。', { reasons: 5 });
  expect(answer).toMatchObject({ category: '動物', reasons: [{ word: '猫' }] });
  expect(categorizer.categorize('steeped').category).toBe('tea');
});

test('names an example that it leaves out', async () => {
  const empty = [];
  const onEmptyTeacher = (id) => empty.push(id);
  const { categories } = await learnCategories([...PAIR, { label: 'tea', text: '' }], {
    onEmptyTeacher,
  });
  expect(empty).toEqual(['2']);
  expect(categories[0]).toEqual({ name: 'tea', teachers: 1 });
});

test.each([
  ['too-few-categories', [], {}],
  ['too-few-categories', [PAIR[0], { text: 'more' }], {}],
  ['too-few-teachers', [...PAIR, { label: 'milk', text: '!' }], {}],
  ['invalid-option', [...PAIR, { label: 3, text: 'milk' }], {}],
  ['invalid-option', [...PAIR, { label: 'milk' }], {}],
  ['invalid-option', PAIR, { method: 'forest' }],
  ['invalid-option', PAIR, { bits: 0 }],
])('refuses with %s: %j %j', async (code, examples, options) => {
  await expect(learnCategories(examples, options)).rejects.toMatchObject({ code });
});

test('stops when it is aborted', async () => {
  const signal = AbortSignal.abort(new Error('Enough.'));
  await expect(learnCategories(PAIR, { signal })).rejects.toThrow('Enough.');
});
