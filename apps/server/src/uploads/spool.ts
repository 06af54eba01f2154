import { type FileHandle, mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MAX_HELD_BYTES = 2 ** 20;

/** Bytes on their way in or out: in memory while they are few, then in a private temporary file. */
export class Spool {
  size = 0;
  #held: Uint8Array[] = [];
  #heldSize = 0;
  #disk: Promise<{ folder: string; path: string; file: FileHandle }> | undefined;
  #isDiscarded = false;

  async write(chunk: Uint8Array | string): Promise<void> {
    if (this.#isDiscarded) return;
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    this.#held.push(bytes);
    this.#heldSize += bytes.length;
    this.size += bytes.length;
    if (this.#heldSize > MAX_HELD_BYTES) await this.#spill();
  }

  /** The bytes, or the path of the file that holds them. */
  async finish(): Promise<Buffer | string> {
    if (!this.#disk) return this.#take();
    await this.#spill();
    return (await this.#disk).path;
  }

  async discard(): Promise<void> {
    this.#isDiscarded = true;
    const disk = await this.#disk?.catch((): void => {});
    if (!disk) return;
    await disk.file.close();
    await rm(disk.folder, { recursive: true, force: true });
  }

  async #spill(): Promise<void> {
    this.#disk ??= openTemporaryFile();
    await (await this.#disk).file.appendFile(this.#take());
  }

  #take(): Buffer {
    this.#heldSize = 0;
    return Buffer.concat(this.#held.splice(0));
  }
}

async function openTemporaryFile(): Promise<{ folder: string; path: string; file: FileHandle }> {
  const folder = await mkdtemp(join(tmpdir(), 'weblode-'));
  const path = join(folder, 'spool');
  return { folder, path, file: await open(path, 'ax') };
}
