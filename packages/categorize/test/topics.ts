/** Texts of made-up words: each topic has 60 of its own, and all share 200. */
export function createWriter(seed = 1) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const write = (topic, ownWords = 8) =>
    [
      ...Array.from({ length: ownWords }, () => `${topic}${below(60)}`),
      ...Array.from({ length: 20 }, () => `any${below(200)}`),
    ].join(' ');
  /** `count` labelled examples of each topic. */
  const examples = (count, ownWords = 8) =>
    Array.from({ length: count }).flatMap((_, i) =>
      TOPICS.map((label) => ({ id: `${label}-${i}`, label, text: write(label, ownWords) })),
    );
  return { write, examples };
}

export const TOPICS = ['bird', 'fish', 'tree'];
export const METHODS = ['linear', 'sketch', 'nearest'];

export function accuracyOf(categorizer, examples) {
  const right = examples.filter(
    ({ text, label }) => categorizer.categorize(text).category === label,
  );
  return right.length / examples.length;
}
