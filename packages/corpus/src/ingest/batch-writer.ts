import type { PutResult, Store } from '@weblode/store';
import { commit, type Prepared } from './prepare.js';

const MAX_DOCUMENTS = 500;
const MAX_CHARACTERS = 4_000_000;
const MAX_WAIT_MS = 2000;

/** Commits documents in groups, since a transaction for each would cost more than the writing. */
export class BatchWriter {
  readonly counts: Record<PutResult, number> = { added: 0, replaced: 0, unchanged: 0 };
  readonly #store: Store;
  #batch: Prepared[] = [];
  #characters = 0;
  #flushedAt = performance.now();

  constructor(store: Store) {
    this.#store = store;
  }

  async write(prepared: Prepared): Promise<void> {
    this.#batch.push(prepared);
    this.#characters += prepared.document.characters;
    const full = this.#batch.length >= MAX_DOCUMENTS || this.#characters >= MAX_CHARACTERS;
    if (full || performance.now() - this.#flushedAt >= MAX_WAIT_MS) await this.flush();
  }

  /** Call it last, in a `finally`, so that work done before a failure is kept. */
  async flush(): Promise<void> {
    const batch = this.#batch;
    this.#batch = [];
    this.#characters = 0;
    this.#flushedAt = performance.now();
    if (batch.length === 0) return;
    for (const result of await commit(this.#store, batch)) this.counts[result]++;
  }
}
