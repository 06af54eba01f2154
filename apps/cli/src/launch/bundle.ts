import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { CodeCache } from './code-cache.js';

/** A script, with the code that V8 compiled for it in earlier runs. */
export class Bundle {
  readonly script: Script;
  /** The parts that have run, here or in the runs that made the cache. */
  readonly parts: Set<string>;
  readonly #cache: CodeCache;
  #keptCount: number;

  constructor(filename: string, cacheName: string) {
    const source = readFileSync(filename);
    this.#cache = new CodeCache(filename, source, cacheName);
    const kept = this.#cache.read();
    this.script = new Script(source.toString('latin1'), { filename, cachedData: kept?.code });
    this.parts = new Set(this.script.cachedDataRejected ? [] : kept?.parts);
    this.#keptCount = this.parts.size;
  }

  get hasNewParts(): boolean {
    return this.parts.size > this.#keptCount;
  }

  keepCode(): void {
    this.#keptCount = this.parts.size;
    this.#cache.write(() => ({ parts: [...this.parts], code: this.script.createCachedData() }));
  }
}
