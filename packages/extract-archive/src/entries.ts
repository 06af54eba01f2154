import type { ExtractError, Output } from '@weblode/extract-core';
import type { Chunks } from './byte-stream.js';
import { asDamage } from './damage.js';

export interface Entry {
  readonly name: string;
  readonly modified?: Date | null;
  readonly content: Chunks;
}

/** A parser may stop before the end of an entry. This much more is unpacked to reach its checksum. */
const MAX_UNREAD_BYTES = 2 ** 20;

/**
 * Writes an archive's entries, and reports its damage. Damage is a warning if anything could be
 * read, and otherwise the archive's error.
 */
export class EntryWriter {
  readonly #output: Output;
  #hasContent = false;
  #firstFault: ExtractError | null = null;

  constructor(output: Output) {
    this.#output = output;
  }

  /** Lists an entry and parses it. One that is damaged is parsed as far as it goes. */
  async write({ name, modified, content }: Entry): Promise<void> {
    if (name) this.#output.element('p', name);
    const chunks = this.#salvage(content, name);
    const first = await chunks.next();
    if (first.done && first.value === 'damaged') return;
    const metadata = { 'dcterms:modified': modified };
    await this.#output.embed({ name, metadata, content: rejoin(first, chunks) });
    let unread = 0;
    for await (const chunk of chunks) {
      unread += chunk.length;
      if (unread > MAX_UNREAD_BYTES) break;
    }
  }

  /** Takes note of damage, and throws any other error. */
  report(error: unknown, name = ''): void {
    const fault = asDamage(error);
    this.#firstFault ??= fault;
    this.#output.warn(fault.code, name ? `${name}: ${fault.message}` : fault.message);
  }

  finish(): void {
    if (this.#firstFault && !this.#hasContent) throw this.#firstFault;
  }

  async *#salvage(content: Chunks, name: string): AsyncGenerator<Uint8Array, 'whole' | 'damaged'> {
    try {
      for await (const chunk of content) {
        if (chunk.length === 0) continue;
        this.#hasContent = true;
        yield chunk;
      }
      return 'whole';
    } catch (error) {
      this.report(error, name);
      return 'damaged';
    }
  }
}

async function* rejoin(
  first: IteratorResult<Uint8Array>,
  rest: AsyncIterator<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  for (let step = first; !step.done; step = await rest.next()) yield step.value;
}

/** Counts unpacked bytes against the limits, and lets timers run between chunks. */
export async function* charged(chunks: Chunks, output: Output): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    output.charge(chunk.length);
    await output.drain();
    yield chunk;
  }
}
