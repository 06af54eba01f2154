import {
  addContext,
  addNameScores,
  COLUMNS,
  chanceOf,
  type Forest,
  HOPELESS,
  type Model,
  numbersOf,
  OWN_COLUMNS,
  Page,
} from '@weblode/html-tree/blocks';
import { boost, type Example } from './boost.js';
import { foldOf, type Lesson } from './lessons.js';
import { miniatureOf } from './miniatures.js';
import { learnNames } from './names.js';

const SEED = 1;
const INNER_FOLDS = 3;
const MINIATURES = 2;
const FIRST = { columns: OWN_COLUMNS, trees: 60, rate: 0.18 };
const SECOND = { columns: COLUMNS, trees: 160, rate: 0.05 };
/** Blocks that weigh less are drawn by lot, and then stand for those that were not. */
const LIGHTEST = 0.02;

/**
 * Each stage learns from what the stage before makes of sites that it has not seen, since that is
 * what it will be given in use (stacking; Wolpert, 1992).
 */
export function train(inOrder: readonly Lesson[]): Model {
  const random = seededRandom(SEED);
  const lessons = inOrder
    .map((lesson) => ({ lesson, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ lesson }) => lesson);
  const folds = lessons.map(({ site }) => foldOf(site, INNER_FOLDS, 'inner'));
  const splits = Array.from({ length: INNER_FOLDS }, (_, fold) => ({
    seen: lessons.filter((_, place) => folds[place] !== fold),
    unseen: lessons.filter((_, place) => folds[place] === fold),
  }));
  const miniatures = splits.flatMap(({ seen, unseen }) => {
    const names = learnNames(seen);
    const small = unseen.flatMap((page) =>
      Array.from({ length: MINIATURES }, () => miniatureOf(page, random) ?? []).flat(),
    );
    for (const { table, outline, measures } of [...unseen, ...small]) {
      addNameScores(table, new Page(numbersOf(outline, names.rows)), measures, names.weights);
    }
    return small;
  });
  const learnFirst = (from: readonly Lesson[]): Forest =>
    boost(
      from.flatMap((lesson) => examplesOf(lesson, random)),
      { ...FIRST, random },
    );
  const doubtful = splits.flatMap(({ seen, unseen }) => {
    const first = learnFirst(seen);
    return unseen.flatMap((lesson) => {
      const { table, page, measures, targets } = lesson;
      const chances = Float64Array.from(targets, (_, row) =>
        Math.fround(chanceOf(first, table, row)),
      );
      addContext(table, page, measures, chances);
      return examplesOf(lesson, random).filter(({ row }) => chances[row] >= HOPELESS);
    });
  });
  return {
    names: learnNames(lessons),
    first: learnFirst(lessons),
    second: boost(doubtful, { ...SECOND, random }),
    small: learnFirst(miniatures),
  };
}

function examplesOf({ table, targets, weights }: Lesson, random: () => number): Example[] {
  const examples: Example[] = [];
  for (const [row, weight] of weights.entries()) {
    if (weight <= LIGHTEST * random()) continue;
    examples.push({ table, row, target: targets[row], weight: Math.max(weight, LIGHTEST) });
  }
  return examples;
}

/** Park and Miller's minimal standard generator. */
function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}
