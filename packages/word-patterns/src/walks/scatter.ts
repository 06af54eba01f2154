import { KERNEL_BASE64 } from '../generated/kernel.js';
import type { IdPattern } from '../indexing/indexed-text.js';
import type { Ground, Walk } from './walk.js';

/** The kernel has 4 GB at most. This many words take a third of that before the search starts. */
const MOST_WORDS = 2 ** 26;
const NO_LIMIT = 2 ** 31 - 1;

type Globals = 'spent' | 'hasRefused' | 'hasReachedShape' | 'rootCount' | 'rootsVisited';

/** See `assembly/index.ts`. */
interface Kernel extends Record<Globals, { readonly value: number }> {
  readonly memory: { readonly buffer: ArrayBuffer };
  claimNumbers(count: number): number;
  setText(...addressesAndLengths: number[]): void;
  setUnits(unitOf: number, contextOf: number, weights: number): void;
  setContexts(tags: number, length: number): void;
  setThreshold(score: number, size: number): void;
  openJudge(budget: number, margin: number): void;
  openSearch(gap: number, mostWords: number, mostTags: number, distinctTags: number): void;
  begin(round: number): void;
  walk(until: number): 0 | 1;
}

// TypeScript declares WebAssembly only together with the whole DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
  RuntimeError: ErrorConstructor;
};

let compiled: object | undefined;

/**
 * Walks by scatter, in a kernel that holds its own copy of the text. Null where WebAssembly is
 * missing or forbidden, or its memory is too small for the text.
 */
export function walkByScatter(ground: Ground): Walk | null {
  const { meter, ranking } = ground;
  if (ground.text.words.length > MOST_WORDS) return null;
  let kernel: Kernel;
  try {
    compiled ??= new WebAssembly.Module(
      Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0)),
    );
    const { score: scoreOf, supportFor } = ranking.scorer;
    kernel = new WebAssembly.Instance(compiled, { host: { scoreOf, supportFor, offer } }).exports;
    load(kernel, ground);
  } catch {
    return null;
  }

  /** See `assembly/host.ts`. */
  function offer(
    address: number,
    tags: number,
    words: number,
    score: number,
    spent: number,
  ): number {
    const numbers = new Int32Array(kernel.memory.buffer, address >>> 0, tags + words);
    meter.spent = spent;
    ranking.offer(patternOf(numbers, tags), tags + words, score);
    const { worst } = ranking;
    if (worst) kernel.setThreshold(worst.score, worst.size);
    return meter.spent;
  }

  function run(step: () => unknown): boolean {
    try {
      return step() !== 0;
    } catch (error) {
      // The kernel traps when it is out of memory, which ends a search as its budget would.
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      meter.hasRefused = true;
      return true;
    } finally {
      meter.spent = kernel.spent.value;
      meter.hasRefused ||= kernel.hasRefused.value === 1;
    }
  }

  return {
    hasReachedShape: () => kernel.hasReachedShape.value === 1,
    fraction: () => kernel.rootsVisited.value / (kernel.rootCount.value || 1),
    begin: (round) => run(() => kernel.begin(round)),
    walk: (until) => run(() => kernel.walk(until)),
  };
}

function load(kernel: Kernel, { text, units, settings, flags, gap, mostTags }: Ground): void {
  const copy = (numbers: Int32Array | Uint8Array): number => {
    const address = kernel.claimNumbers(numbers.length) >>> 0;
    new Int32Array(kernel.memory.buffer, address).set(numbers);
    return address;
  };
  const { words, segmentStarts, contexts } = text;
  const { segmentPlaces } = units;
  kernel.setText(
    ...[copy(words), words.length],
    ...[copy(segmentStarts), copy(segmentPlaces), segmentPlaces.length],
    ...[copy(flags), flags.length],
  );
  kernel.setUnits(copy(units.unitOf), copy(units.contextOf), copy(units.weights));
  kernel.setContexts(copy(contexts.tags), contexts.tags.length);
  kernel.openJudge(settings.budget, settings.productive ? settings.margin : -1);
  const mostWords = Math.min(settings.words, NO_LIMIT);
  kernel.openSearch(gap, mostWords, Math.min(mostTags, NO_LIMIT), contexts.vocabulary.size);
}

function patternOf(numbers: Int32Array, tagCount: number): IdPattern {
  const tags: number[] = [];
  const phrases: number[][] = [];
  for (let i = 0; i < numbers.length; i++) {
    if (i < tagCount) tags.push(numbers[i]);
    else if (numbers[i] < 0) phrases.push([-numbers[i]]);
    else phrases[phrases.length - 1].push(numbers[i]);
  }
  return { tags, phrases };
}
