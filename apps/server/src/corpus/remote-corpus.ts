import type { TaskOptions } from '@weblode/corpus';
import type { Work } from '@weblode/corpus/jobs';
import type { Settings } from '../settings.js';
import { RUNNABLE } from './call.js';
import { Lane } from './lane.js';
import type { STEPS } from './steps.js';

type Steps = typeof STEPS;
type InputOf<Name> = Name extends keyof Steps ? Parameters<Steps[Name]['run']>[0] : object;
type AnswerOf<Name> = Name extends keyof Steps ? Awaited<ReturnType<Steps[Name]['run']>> : unknown;

const MINUTE = 60_000;

/**
 * The corpus, as the server's own process sees it. That process never opens the database: SQLite
 * works and waits for locks synchronously, and mining can take all memory. Each kind of work has
 * processes of its own, so that a search never queues behind a write, a crawl or an analysis.
 */
export class RemoteCorpus {
  readonly lanes: Readonly<Record<Work, Lane>>;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    const maxWaiting = Number.POSITIVE_INFINITY;
    this.lanes = {
      read: new Lane({ size: 2, maxWaiting: 1024, idleMs: 5 * MINUTE }),
      write: new Lane({ size: 1, maxWaiting: 1024, idleMs: MINUTE }),
      sounds: new Lane({ size: 2, maxWaiting: 64, idleMs: MINUTE }),
      analysis: new Lane({ size: 2, maxWaiting: 16, idleMs: MINUTE / 2 }),
      // These two are bounded where they are admitted.
      upload: new Lane({ size: 2, maxWaiting, idleMs: MINUTE }),
      crawl: new Lane({ size: 4, maxWaiting, idleMs: 0 }),
    };
  }

  /** Runs a job, or one of the server's own steps. */
  run<Name extends string>(
    name: Name,
    input: InputOf<Name>,
    task: TaskOptions = {},
  ): Promise<AnswerOf<Name>> {
    const { work } = RUNNABLE[name];
    const { database, plugins, allowPrivate } = this.#settings;
    const pool = { plugins, isolate: 'all' } as const;
    const call = {
      name,
      // Said with every call and stored with none, so that no route or older job can lack it.
      input: { ...input, allowPrivate, refusePrivate: !allowPrivate },
      settings: { database, pool },
    };
    return this.lanes[work].run({ kind: 'call', ...call }, task) as Promise<AnswerOf<Name>>;
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.lanes).map((lane) => lane.close()));
  }
}
