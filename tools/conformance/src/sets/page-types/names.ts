import { type Names, PAGE_KINDS, WEIGHTS_PER_NAME } from '@weblode/html-tree/blocks';
import { shorten } from './boost.js';
import { CODES, type Lesson } from './lessons.js';

/** A word on fewer sites is some site's own. */
const FEWEST_SITES = 8;
const PASSES = 5;
const RATE = 0.12;
const CAUTION = 0.15;
const KIND_PASSES = 8;
const KIND_RATE = 1.5;

/** Logistic regressions on the words that name a page's elements, learned a page at a time. */
export function learnNames(lessons: readonly Lesson[]): Names {
  const sites = Array.from(CODES, () => new Set<string>());
  for (const { site, pageWords } of lessons) for (const code of pageWords) sites[code].add(site);
  const isCommon = Uint8Array.from(sites, ({ size }) => Number(size >= FEWEST_SITES));
  const columns = [
    learnContent(lessons, isCommon),
    ...Array.from({ length: PAGE_KINDS }, (_, kind) => learnKind(lessons, isCommon, kind)),
  ];
  const common = [...CODES]
    .filter(([, code]) => isCommon[code])
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const weights = new Float32Array(common.length * WEIGHTS_PER_NAME);
  weights.set(common.flatMap(([, code]) => columns.map((column) => shorten(column[code]))));
  return { rows: new Map(common.map(([word], row) => [word, row])), weights };
}

const sigmoid = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** By AdaGrad. A block's log-odds are the sum of the weights of the words on the boxes around it. */
function learnContent(lessons: readonly Lesson[], isCommon: Uint8Array): Float64Array {
  const weights = new Float64Array(CODES.size);
  const slopes = new Float64Array(CODES.size);
  const squares = new Float64Array(CODES.size).fill(CAUTION ** 2);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const lesson of lessons) {
      addSlopes(lesson, weights, slopes);
      for (const code of lesson.pageWords) {
        squares[code] += slopes[code] ** 2;
        weights[code] += (isCommon[code] * RATE * slopes[code]) / Math.sqrt(squares[code]);
        slopes[code] = 0;
      }
    }
  }
  return weights;
}

function addSlopes(lesson: Lesson, weights: Float64Array, slopes: Float64Array): void {
  const { boxes, boxOf } = lesson.outline;
  const odds = new Float64Array(boxes.length);
  for (const { index, parent } of boxes) {
    odds[index] = parent ? odds[parent.index] : 0;
    for (const code of lesson.boxWords[index]) odds[index] += weights[code];
  }
  const errors = new Float64Array(boxes.length);
  for (let place = 0; place < boxOf.length; place++) {
    const { index } = boxOf[place];
    errors[index] += lesson.weights[place] * (lesson.targets[place] - sigmoid(odds[index]));
  }
  for (const { index, parent } of boxes.toReversed()) {
    if (parent) errors[parent.index] += errors[index];
    for (const code of lesson.boxWords[index]) slopes[code] += errors[index];
  }
}

function learnKind(lessons: readonly Lesson[], isCommon: Uint8Array, kind: number): Float64Array {
  const weights = new Float64Array(CODES.size);
  const pages = lessons.map(({ pageWords }) => pageWords.filter((code) => isCommon[code]));
  for (let pass = 1; pass <= KIND_PASSES; pass++) {
    for (const [place, codes] of pages.entries()) {
      const scale = 1 / Math.sqrt(codes.length + 1);
      const odds = scale * codes.reduce((sum, code) => sum + weights[code], 0);
      const step =
        (KIND_RATE / pass) * scale * (Number(lessons[place].kind === kind) - sigmoid(odds));
      for (const code of codes) weights[code] += step;
    }
  }
  return weights;
}
