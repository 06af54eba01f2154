import type { TaskOptions } from '@weblode/corpus';
import type { Work } from '@weblode/corpus/jobs';
import type { Settings } from '../settings.js';
import { RUNNABLE, type STEPS } from './calls.js';
import { Lane } from './lane.js';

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
  readonly lanes: Readonly<Record<Work, Lane>> = {
    read: new Lane({ size: 2, maxWaiting: 1024, idleMs: 5 * MINUTE }),
    write: new Lane({ size: 1, maxWaiting: 1024, idleMs: MINUTE }),
    sounds: new Lane({ size: 2, maxWaiting: 64, idleMs: MINUTE }),
    analysis: new Lane({ size: 2, maxWaiting: 16, idleMs: MINUTE / 2 }),
    // These two are bounded where they are admitted.
    upload: new Lane({ size: 2, maxWaiting: Infinity, idleMs: MINUTE }),
    crawl: new Lane({ size: 4, maxWaiting: Infinity, idleMs: 0 }),
  };

  constructor(private readonly settings: Settings) {}

  /** Runs a job, or one of the server's own steps. */
  run<Name extends string>(
    name: Name,
    input: InputOf<Name>,
    task: TaskOptions = {},
  ): Promise<AnswerOf<Name>> {
    const { database, plugins, allowPrivate } = this.settings;
    const settings = { database, pool: { plugins, isolate: 'all' } } as const;
    // Said with every call and stored with none, so that no route or older job can lack it.
    const guarded = { ...input, allowPrivate, refusePrivate: !allowPrivate };
    const lane = this.lanes[RUNNABLE[name].work];
    return lane.run({ name, input: guarded, settings }, task) as Promise<AnswerOf<Name>>;
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.lanes).map((lane) => lane.close()));
  }
}
