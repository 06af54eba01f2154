import type { CrawlRequest, Frontier } from './frontier/frontier.js';
import type { Page } from './reading/reader.js';
import type { CrawlResult } from './visit/step.js';

/** Steers a crawl. While there is one, each request keeps its link's words in `trail.link`. */
export interface Priority<Content = Page> {
  /** Higher is fetched sooner. Asked when a link is found, and again while the URL waits. */
  score(request: CrawlRequest): number;
  /** Told how each URL ended, before the links of its page are scored. */
  learn?(result: CrawlResult<Content>): void;
  /** Keeps what was learnt in the frontier, so that it lasts as long as the queue does. */
  readonly memory?: {
    /** A crawl restores only what was saved under the same name. */
    readonly name: string;
    save(): string;
    restore(saved: string): void;
  };
}

/** Re-ranking is spaced out so that it costs about this many scores a page, whatever the queue. */
const SCORES_A_PAGE = 200;
/** Likewise for saving. */
const CHARACTERS_A_PAGE = 20_000;

/** Keeps a frontier's order, and the saved state, in step with a priority that learns. */
export class Ranking<Content> {
  readonly #priority: Priority<Content>;
  readonly #frontier: Frontier<Content>;
  #restored: Promise<void> | undefined;
  #lessons = 0;
  #rerankAt = 0;
  #savedAt = 0;
  #saveAt = 1;

  constructor(priority: Priority<Content>, frontier: Frontier<Content>) {
    this.#priority = priority;
    this.#frontier = frontier;
  }

  readonly score = (request: CrawlRequest): number => {
    const score = this.#priority.score(request);
    return Number.isNaN(score) ? 0 : Math.max(-Number.MAX_VALUE, Math.min(score, Number.MAX_VALUE));
  };

  learn(result: CrawlResult<Content>): void {
    if (!this.#priority.learn) return;
    this.#priority.learn(result);
    this.#lessons++;
  }

  /** Call before each lease. */
  async update(): Promise<void> {
    this.#restored ??= this.#restore();
    await this.#restored;
    if (this.#lessons >= this.#saveAt) await this.save();
    if (this.#lessons < this.#rerankAt) return;
    const waiting = await this.#frontier.rerank(this.score);
    this.#rerankAt = this.#lessons + Math.max(1, Math.round(waiting / SCORES_A_PAGE));
  }

  async save(): Promise<void> {
    const { memory } = this.#priority;
    if (!memory || this.#savedAt === this.#lessons) return;
    const saved = memory.save();
    this.#savedAt = this.#lessons;
    this.#saveAt = this.#lessons + Math.ceil(saved.length / CHARACTERS_A_PAGE);
    await this.#frontier.writeNote(`priority ${memory.name}`, saved);
  }

  async #restore(): Promise<void> {
    const { memory } = this.#priority;
    const saved = memory && (await this.#frontier.readNote(`priority ${memory.name}`));
    if (saved) memory?.restore(saved);
  }
}
