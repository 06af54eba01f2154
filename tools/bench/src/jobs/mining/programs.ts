import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Measurement, measure } from '../../process.js';
import { CORPORA, pagesOf } from './corpora.js';

export interface Run extends Measurement {
  /** CPU time of the index and the search. */
  seconds: number;
  /** CPU time of the search alone. */
  search: number;
  words: number;
}

/** A corpus as a list of HTML files, and as the words in them. */
export interface Input {
  list: string;
  words: string;
}

const TOP = 600;
export const MODES: Record<'raw' | 'default filters', { raw: boolean }> = {
  raw: { raw: true },
  'default filters': { raw: false },
};

export async function prepare(folder: string, name: keyof typeof CORPORA): Promise<Input> {
  const input = { list: join(folder, `${name}.json`), words: join(folder, `${name}.jsonl`) };
  writeFileSync(input.list, JSON.stringify(pagesOf(CORPORA[name])));
  await measure(process.execPath, [pathOf('write-words.mjs'), input.list, input.words]);
  return input;
}

export function mineWords(words: string, options: object): Promise<Run> {
  return runProgram(process.execPath, 'mine-words.mjs', [words, JSON.stringify(options)]);
}

export async function runProgram(runtime: string, program: string, args: string[]): Promise<Run> {
  const measurement = await measure(runtime, [pathOf(program), ...args]);
  const { rows, exact, ...figures } = JSON.parse(measurement.stdout);
  if (rows !== TOP || !exact) throw new Error(`${program} did not find the exact top ${TOP}.`);
  return { ...measurement, ...figures };
}

function pathOf(program: string): string {
  return fileURLToPath(new URL(`./${program}`, import.meta.url));
}
