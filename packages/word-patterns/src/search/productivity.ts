import type { IdPattern } from '../indexing/indexed-text.js';
import type { SearchSettings } from './options.js';

const MOST_REMEMBERED = 1 << 18;

/** Decides whether a pattern beats all its parts by the margin. */
export class Productivity {
  private readonly settings: SearchSettings;
  private readonly evaluate: (pattern: IdPattern) => number;
  private readonly scores = new Map<string, number>();

  constructor(settings: SearchSettings, evaluate: (pattern: IdPattern) => number) {
    this.settings = settings;
    this.evaluate = evaluate;
  }

  /** The least score that beats a part's. */
  floorAbove(partScore: number): number {
    const { productive, margin } = this.settings;
    return productive ? Math.floor(((100 + margin) * partScore) / 100) + 1 : 1;
  }

  /**
   * Tries the nearest parts first, since they are the likeliest to score as well.
   *
   * @param mayContinue Asked before each part, of which there can be exponentially many.
   * If it says no, the pattern is refused.
   */
  holds(pattern: IdPattern, score: number, mayContinue: () => boolean): boolean {
    if (!this.settings.productive) return true;
    const queue = [pattern];
    const seen = new Set<string>();
    for (const whole of queue) {
      for (const part of nearestParts(whole, this.settings.words)) {
        const key = `${part.tags}#${part.phrases.join('~')}`;
        if (seen.has(key)) continue;
        if (!mayContinue() || score < this.floorAbove(this.scoreOf(part, key))) return false;
        seen.add(key);
        queue.push(part);
      }
    }
    return true;
  }

  private scoreOf(part: IdPattern, key: string): number {
    let score = this.scores.get(key);
    if (score === undefined) {
      score = this.evaluate(part);
      if (this.scores.size === MOST_REMEMBERED) this.scores.clear();
      this.scores.set(key, score);
    }
    return score;
  }
}

/** One step away: a tag dropped, two phrases joined, or a phrase trimmed by a word. */
function* nearestParts({ tags, phrases }: IdPattern, mostWords: number): Generator<IdPattern> {
  for (const i of tags.keys()) yield { tags: tags.toSpliced(i, 1), phrases };
  for (const [i, phrase] of phrases.entries()) {
    const next = phrases[i + 1];
    if (next && phrase.length + next.length <= mostWords) {
      yield { tags, phrases: phrases.toSpliced(i, 2, [...phrase, ...next]) };
    }
    if (phrase.length > 1) {
      yield { tags, phrases: phrases.with(i, phrase.slice(1)) };
      yield { tags, phrases: phrases.with(i, phrase.slice(0, -1)) };
    } else if (phrases.length > 1) {
      yield { tags, phrases: phrases.toSpliced(i, 1) };
    }
  }
}
