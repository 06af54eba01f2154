import {
  type Labels,
  PatternSearch,
  type SearchOptions,
  type SearchResult,
  type SequenceIndex,
} from '@weblode/word-patterns';
import type { Pacer, Progress } from '../task.js';

/** Runs a search in slices. `stage` is reported in place of the search's own progress. */
export async function runSearch(
  index: SequenceIndex,
  labels: Labels,
  options: SearchOptions,
  { pacer, stage }: { pacer: Pacer; stage?: Progress },
): Promise<SearchResult> {
  const search = new PatternSearch(index, labels, options);
  do {
    const { phrases, fraction } = search.progress;
    const detail = `${phrases} ${phrases === 1 ? 'phrase' : 'phrases'}`;
    const done = Math.floor(100 * fraction);
    await pacer.step(stage ?? { phase: 'Mining', done, total: 100, detail });
  } while (search.advance());
  return search.result();
}
