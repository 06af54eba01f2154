import { KERNEL_BASE64 } from '../generated/kernel.js';
import type { Ground } from '../growth/matches.js';
import type { IdPattern } from '../indexing/indexed-text.js';
import type { Token } from '../pattern.js';
import type { Walk } from './explorer.js';
import type { SearchSettings } from './options.js';
import type { Ranking } from './ranking.js';
import type { WorkMeter } from './work-meter.js';

/** The kernel has 4 GB at most. This many words take a third of that before the search starts. */
const MOST_WORDS = 2 ** 26;
const NO_LIMIT = 2 ** 31 - 1;

interface Global {
  readonly value: number;
}

/** See `assembly/index.ts`. */
interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly spent: Global;
  readonly hasRefused: Global;
  readonly hasReachedShape: Global;
  readonly rootCount: Global;
  readonly rootsVisited: Global;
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

/** Null where WebAssembly is missing or forbidden, or its memory is too small for the text. */
export function createKernelExplorer(
  ground: Ground,
  ranking: Ranking<Token>,
  settings: SearchSettings,
): Walk | null {
  if (ground.text.words.length > MOST_WORDS) return null;
  try {
    return new KernelExplorer(ground, ranking, settings);
  } catch {
    return null;
  }
}

/** Walks the tree by scatter, in a kernel that holds its own copy of the text. */
class KernelExplorer implements Walk {
  private readonly kernel: Kernel;
  private readonly meter: WorkMeter;
  private readonly ranking: Ranking<Token>;

  constructor(ground: Ground, ranking: Ranking<Token>, settings: SearchSettings) {
    this.meter = ground.meter;
    this.ranking = ranking;
    const { scorer } = ranking;
    const host = {
      scoreOf: scorer.score.bind(scorer),
      supportFor: scorer.supportFor.bind(scorer),
      offer: this.offer.bind(this),
    };
    compiled ??= new WebAssembly.Module(
      Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0)),
    );
    this.kernel = new WebAssembly.Instance(compiled, { host }).exports;
    this.load(ground, settings);
  }

  get hasReachedShape(): boolean {
    return this.kernel.hasReachedShape.value === 1;
  }

  get fraction(): number {
    return this.kernel.rootsVisited.value / (this.kernel.rootCount.value || 1);
  }

  begin(round: number): void {
    this.run(() => this.kernel.begin(round));
  }

  walk(until: number): boolean {
    return this.run(() => this.kernel.walk(until)) !== 0;
  }

  private run<Result>(step: () => Result): Result | undefined {
    const { kernel, meter } = this;
    try {
      return step();
    } catch (error) {
      // The kernel traps when it is out of memory, which ends a search as its budget would.
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      meter.hasRefused = true;
      return undefined;
    } finally {
      meter.spent = kernel.spent.value;
      meter.hasRefused ||= kernel.hasRefused.value === 1;
    }
  }

  private load({ text, units, flags, gap, mostTags }: Ground, settings: SearchSettings): void {
    const { kernel } = this;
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

  /** See `assembly/host.ts`. */
  private offer(
    address: number,
    tagCount: number,
    wordCount: number,
    score: number,
    spent: number,
  ): number {
    const { kernel, meter, ranking } = this;
    const size = tagCount + wordCount;
    const numbers = new Int32Array(kernel.memory.buffer, address >>> 0, size);
    meter.spent = spent;
    ranking.offer(patternOf(numbers, tagCount), size, score);
    const { worst } = ranking;
    if (worst) kernel.setThreshold(worst.score, worst.size);
    return meter.spent;
  }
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
