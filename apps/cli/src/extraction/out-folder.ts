import { mkdir } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import { writeWhole } from '@weblode/corpus/files';
import type { NamedInput } from './inputs.js';

/** Saves each result as its input's name plus an extension, never over an input or another result. */
export class OutFolder {
  readonly #folder: string;
  readonly #extension: string;
  readonly #taken: Set<string>;

  constructor(folder: string, extension: string, inputs: readonly NamedInput[]) {
    this.#folder = folder;
    this.#extension = extension;
    this.#taken = new Set(inputs.map(({ source }) => keyOf(resolve(source))));
  }

  async save({ name }: NamedInput, pieces: AsyncIterable<string | Uint8Array>): Promise<void> {
    let path = resolve(this.#folder, `${name}.${this.#extension}`);
    for (let number = 2; this.#taken.has(keyOf(path)); number++) {
      path = resolve(this.#folder, `${name}.${number}.${this.#extension}`);
    }
    this.#taken.add(keyOf(path));
    await mkdir(dirname(path), { recursive: true });
    await writeWhole(path, pieces);
  }
}

/** Whether an input is an earlier run's result, met because its folder lies in one being read. */
export function isEarlierResult({ source, name, isFound }: NamedInput, folder: string): boolean {
  const path = resolve(source);
  const inputFolder = path.slice(0, -name.length);
  const outFolder = resolve(folder) + sep;
  return isFound === true && path.startsWith(outFolder) && outFolder.length > inputFolder.length;
}

/** Some file systems do not tell letter case apart. */
function keyOf(path: string): string {
  return path.toLowerCase();
}
