import type { PutResult, Store } from '@weblode/store';
import type { PackedDocument, PackedPiece } from '@weblode/store/pack';
import type { Begun } from './pack.js';

const MAX_DOCUMENTS = 500;
const MAX_CHARACTERS = 4_000_000;
const MAX_WAIT_MS = 2000;

/** Commits documents in groups, since a transaction for each would cost more than the writing. */
export class BatchWriter {
  readonly counts: Record<PutResult, number> = { added: 0, replaced: 0, unchanged: 0 };
  readonly #store: Store;
  #batch: PackedDocument[] = [];
  #characters = 0;
  #flushedAt = performance.now();

  constructor(store: Store) {
    this.#store = store;
  }

  /** @throws {ExtractError} if the document cannot be read; then none of it is stored. */
  async write({ first, rest }: Begun): Promise<PackedDocument> {
    const step = await first;
    if (!step.done) return this.#writeInPieces(step.value, rest);
    this.#batch.push(step.value);
    this.#characters += step.value.characters;
    const full = this.#batch.length >= MAX_DOCUMENTS || this.#characters >= MAX_CHARACTERS;
    if (full || performance.now() - this.#flushedAt >= MAX_WAIT_MS) await this.flush();
    return step.value;
  }

  /** Call it last, in a `finally`, so that work done before a failure is kept. */
  async flush(): Promise<void> {
    const batch = this.#batch;
    this.#batch = [];
    this.#characters = 0;
    this.#flushedAt = performance.now();
    if (batch.length === 0) return;
    for (const result of await this.#store.documents.put(batch)) this.counts[result]++;
  }

  async #writeInPieces(first: PackedPiece, rest: Begun['rest']): Promise<PackedDocument> {
    let document!: PackedDocument;
    async function* items(): AsyncGenerator<PackedPiece | PackedDocument> {
      yield first;
      document = yield* rest;
      yield document;
    }
    await this.flush();
    this.counts[await this.#store.documents.putInPieces(items())]++;
    return document;
  }
}
