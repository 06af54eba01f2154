import { type ShingleSet, type Shingling, shingleSetOf } from '@weblode/minhash';
import type { Documents } from '@weblode/store';
import { words } from '@weblode/text';

const GENERATION_BYTES = 64 * 2 ** 20;
/** What a set costs beside its hashes: its objects, and its entry in a map. */
const OVERHEAD_BYTES = 300;

/**
 * Makes documents' exact shingle sets from their stored text, and remembers the ones used lately.
 * When the young generation is full it becomes the old one, and what that held is forgotten.
 */
export class ShingleSets {
  readonly #documents: Documents;
  readonly #shingling: Shingling;
  #young = new Map<string, ShingleSet>();
  #old = new Map<string, ShingleSet>();
  #youngBytes = 0;

  constructor(documents: Documents, shingling: Shingling) {
    this.#documents = documents;
    this.#shingling = shingling;
  }

  /** Calls `visit` for each id that is still stored, in no set order. */
  async forEach(
    ids: readonly string[],
    visit: (id: string, set: ShingleSet) => void,
  ): Promise<void> {
    const missing: string[] = [];
    for (const id of ids) {
      const set = this.#young.get(id) ?? this.#revive(id);
      if (set) visit(id, set);
      else missing.push(id);
    }
    for await (const { id, text } of this.#documents.getMany(missing, ['text'])) {
      visit(id, this.#remember(id, shingleSetOf(words(text), this.#shingling)));
    }
  }

  async get(id: string): Promise<ShingleSet | undefined> {
    let found: ShingleSet | undefined;
    await this.forEach([id], (_, set) => {
      found = set;
    });
    return found;
  }

  #revive(id: string): ShingleSet | undefined {
    const set = this.#old.get(id);
    return set && this.#remember(id, set);
  }

  #remember(id: string, set: ShingleSet): ShingleSet {
    if (this.#youngBytes >= GENERATION_BYTES) {
      this.#old = this.#young;
      this.#young = new Map();
      this.#youngBytes = 0;
    }
    this.#young.set(id, set);
    this.#youngBytes += set.hashes.byteLength + OVERHEAD_BYTES;
    return set;
  }
}
