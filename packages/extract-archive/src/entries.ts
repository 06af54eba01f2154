import { isUtf8 } from 'node:buffer';
import { asFault, type ExtractError, type Output } from '@weblode/extract-core';
import { ByteStream, type Chunks } from '@weblode/extract-core/binary';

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
  #faults = 0;
  #firstFault: ExtractError | null = null;

  constructor(output: Output) {
    this.#output = output;
  }

  /** Lists an entry and parses it. One that is damaged is parsed as far as it goes. */
  async write({ name, modified, content }: Entry): Promise<void> {
    if (name) this.#output.element('p', name);
    const faultsBefore = this.#faults;
    const input = new ByteStream(this.#salvage(content, name));
    if ((await input.isAtEnd()) && this.#faults > faultsBefore) return;
    const metadata = { 'dcterms:modified': modified };
    await this.#output.embed({ name, metadata, content: input.rest() });
    const end = input.position + MAX_UNREAD_BYTES;
    for await (const _ of input.rest()) if (input.position > end) break;
  }

  /** Takes note of damage, and throws any other error. */
  report(error: unknown, name = ''): void {
    const fault = asFault(error);
    this.#faults++;
    this.#firstFault ??= fault;
    this.#output.warn(fault.code, name ? `${name}: ${fault.message}` : fault.message);
  }

  finish(): void {
    if (this.#firstFault && !this.#hasContent) throw this.#firstFault;
  }

  async *#salvage(content: Chunks, name: string): Chunks {
    try {
      for await (const chunk of content) {
        this.#hasContent ||= chunk.length > 0;
        yield chunk;
      }
    } catch (error) {
      this.report(error, name);
    }
  }
}

/** Counts unpacked bytes against the limits, and lets timers run between chunks. */
export async function* charged(chunks: Chunks, output: Output): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    output.charge(chunk.length);
    await output.drain();
    yield chunk;
  }
}

/** Decodes a Unix file name up to its first zero byte: as UTF-8 if it is that, or else Latin-1. */
export function decodeName(field: Buffer): string {
  const end = field.indexOf(0);
  const name = end < 0 ? field : field.subarray(0, end);
  return name.toString(isUtf8(name) ? 'utf8' : 'latin1');
}
