import type { TaskOptions } from '@weblode/corpus';
import type { Settings } from '../settings.js';
import { Lane } from './lane.js';
import type { InputOf, Operation, OutputOf } from './operations.js';

type Kind = 'read' | 'write' | 'upload' | 'analysis' | 'crawl' | 'sounds';

const KINDS: Record<Operation, Kind> = {
  status: 'read',
  listDocuments: 'read',
  getDocument: 'read',
  search: 'read',
  listUrls: 'read',
  listCrawls: 'read',
  getCrawl: 'read',
  checkCrawl: 'read',
  label: 'write',
  remove: 'write',
  openCrawl: 'write',
  endCrawl: 'write',
  addDocument: 'upload',
  runCrawl: 'crawl',
  listSounds: 'sounds',
  searchSounds: 'sounds',
  reportSounds: 'sounds',
  fetchSound: 'sounds',
  similarSounds: 'sounds',
  analyzeSounds: 'analysis',
  survey: 'analysis',
  mine: 'analysis',
  cover: 'analysis',
  filter: 'analysis',
  categorize: 'analysis',
  evaluateCategories: 'analysis',
  findDuplicates: 'analysis',
  findPairs: 'analysis',
  findPassages: 'analysis',
};

const CREATING: ReadonlySet<Operation> = new Set(['addDocument', 'openCrawl']);
const MINUTE = 60_000;

/**
 * The corpus, as the server's own process sees it. That process never opens the database: SQLite
 * works and waits for locks synchronously, and mining can take all memory. Each kind of work has
 * processes of its own, so that a search never queues behind a write, a crawl or an analysis.
 */
export class RemoteCorpus {
  readonly lanes: Readonly<Record<Kind, Lane>>;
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

  run<Name extends Operation>(
    operation: Name,
    input: InputOf<Name>,
    task: TaskOptions = {},
  ): Promise<OutputOf<Name>> {
    const kind = KINDS[operation];
    const { database, plugins, allowPrivate } = this.#settings;
    // A crawl has its process to itself, and so may read web pages in it, which is faster.
    const pool = { plugins, isolate: kind === 'crawl' ? 'binary' : 'all' } as const;
    const call = {
      operation,
      // Said with every call and stored with none, so that no route or older job can lack it.
      input: { ...input, refusePrivate: !allowPrivate },
      create: CREATING.has(operation),
      settings: { database, pool },
    };
    return this.lanes[kind].run({ kind: 'call', ...call }, task) as Promise<OutputOf<Name>>;
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.lanes).map((lane) => lane.close()));
  }
}
