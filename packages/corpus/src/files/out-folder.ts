import { mkdir } from 'node:fs/promises';
import { basename, dirname, resolve, sep } from 'node:path';
import { writeWhole } from './write-whole.js';

export const EXTENSIONS = { text: 'txt', markdown: 'md', xhtml: 'xhtml' };

/** Saves each result as its name plus an extension, never over an input or another result. */
export class OutFolder {
  readonly #folder: string;
  readonly #extension: string;
  readonly #taken: Set<string>;
  readonly #folders = new Set<string>();

  constructor(folder: string, extension: string, inputs: readonly string[]) {
    this.#folder = resolve(folder);
    this.#extension = extension;
    this.#taken = new Set(inputs.map((input) => keyOf(resolve(input))));
  }

  async save(name: string, content: Parameters<typeof writeWhole>[1]): Promise<void> {
    let folder = this.#folder;
    for (const step of dirname(name).split(sep)) {
      folder = resolve(folder, step);
      // Unlike files, addresses can have `a.txt` and `a.txt/b`.
      while (this.#taken.has(keyOf(folder))) folder += '_';
      this.#folders.add(keyOf(folder));
    }
    const stem = resolve(folder, basename(name));
    let path = `${stem}.${this.#extension}`;
    for (let number = 2; this.#taken.has(keyOf(path)) || this.#folders.has(keyOf(path)); number++) {
      path = `${stem}.${number}.${this.#extension}`;
    }
    this.#taken.add(keyOf(path));
    await mkdir(folder, { recursive: true });
    await writeWhole(path, content);
  }
}

/** Some file systems do not tell letter case apart. */
function keyOf(path: string): string {
  return path.toLowerCase();
}
