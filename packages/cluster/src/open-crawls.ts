import type { Corpus } from '@weblode/corpus';
import { type OpenCrawl, openCrawl, readPlan, requireSecrets } from '@weblode/corpus/crawl';
import { sketchDocuments } from '@weblode/corpus/internal/duplicates';
import { jobIdOf, type RunId } from './queue/tasks.js';
import { askForSecrets } from './secrets.js';

/** The crawls that a worker has open. Each keeps its cookies and robots.txt rules between jobs. */
export class OpenCrawls {
  readonly #corpus: Corpus;
  readonly #byRun = new Map<string, Promise<OpenCrawl>>();

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
  }

  /** @throws {CorpusError} `newer-format` if a later release started the crawl; `secret-needed`. */
  of(run: RunId): Promise<OpenCrawl> {
    const id = jobIdOf(run);
    let opening = this.#byRun.get(id);
    if (!opening) {
      opening = this.#open(run);
      this.#byRun.set(id, opening);
      opening.catch(() => this.#byRun.delete(id));
    }
    return opening;
  }

  keepOnly(runs: readonly RunId[]): void {
    const kept = new Set(runs.map(jobIdOf));
    for (const id of this.#byRun.keys()) if (!kept.has(id)) this.#byRun.delete(id);
  }

  async #open({ crawl }: RunId): Promise<OpenCrawl> {
    const plan = await readPlan(this.#corpus, crawl);
    const own = { seeds: plan.seeds, headers: plan.settings.headers };
    const asked = plan.withheld?.length ? await askForSecrets(this.#corpus.store, crawl) : own;
    requireSecrets(plan, asked);
    const { seeds, headers } = asked ?? own;
    const whole = { ...plan, seeds, settings: { ...plan.settings, headers } };
    return openCrawl(this.#corpus, whole, { onStore: sketchDocuments });
  }
}
