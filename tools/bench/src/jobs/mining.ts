import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { alternate, assertSameWork, QUICK, ratio, type Score } from '../compare.js';
import { pythonPeer } from '../peers.js';
import { type Measurement, measure } from '../process.js';
import { inScratchFolder } from '../scratch.js';
import { CORPORA, pagesOf } from './mining/corpora.js';

interface Run extends Measurement {
  /** CPU time of the index and the search. */
  seconds: number;
  /** CPU time of the search alone. */
  search: number;
  words: number;
}

/** A corpus as a list of HTML files, and as the words in them. */
interface Input {
  list: string;
  words: string;
}

const TOP = 600;
const MODES = { raw: { raw: true }, 'default filters': { raw: false } };

export function run(): Promise<Score[]> {
  return inScratchFolder(async (folder) => {
    const small = await prepare(folder, 'small');
    const scores = [...(await besidePeer(small)), ...(await fromHtml('8.4 MB', small, 200))];
    scores.push(...(await byMethod(small)));
    if (QUICK) return scores;
    const large = await prepare(folder, 'large');
    return [...scores, ...(await atScale(small, large)), ...(await fromHtml('84 MB', large, 600))];
  });
}

async function besidePeer(input: Input): Promise<Score[]> {
  const python = pythonPeer();
  const scores: Score[] = [];
  for (const [mode, options] of Object.entries(MODES)) {
    const rounds = await alternate(
      () => mineWords(input, options),
      () => runProgram(python, 'chi2.py', [input.words]),
    );
    assertSameWork('words', rounds[0].ours.words, rounds[0].peer.words);
    const name = `8.4 MB, ${mode}: CPU / scikit-learn's`;
    scores.push(ratio(name, rounds, ({ seconds }) => seconds, { atMost: 0.5 }));
  }
  return scores;
}

async function atScale(small: Input, large: Input): Promise<Score[]> {
  const scores: Score[] = [];
  for (const [mode, options] of Object.entries(MODES)) {
    const rounds = await alternate(
      () => mineWords(large, options),
      () => mineWords(small, options),
    );
    scores.push(
      ratio(`${mode}: CPU on 84 MB / on 8.4 MB`, rounds, ({ seconds }) => seconds, { atMost: 15 }),
    );
  }
  return scores;
}

async function byMethod(input: Input): Promise<Score[]> {
  const scores: Score[] = [];
  for (const method of ['split-merge', 'scatter']) {
    const rounds = await alternate(
      () => mineWords(input, { ...MODES.raw, method }),
      () => mineWords(input, MODES.raw),
    );
    scores.push(
      ratio(`8.4 MB, raw: search by ${method} alone / by default`, rounds, ({ search }) => search),
    );
  }
  return scores;
}

/** Memory is judged on the whole job, which holds more than the search does. */
async function fromHtml(size: string, { list }: Input, megabytes: number): Promise<Score[]> {
  const { cpuSeconds, peakMegabytes } = await runProgram(process.execPath, 'mine-pages.mjs', [
    list,
  ]);
  return [
    { name: `${size}, from HTML to rows with examples: CPU seconds`, value: cpuSeconds },
    {
      name: `${size}, from HTML to rows with examples: peak MB`,
      value: peakMegabytes,
      atMost: megabytes,
    },
  ];
}

async function prepare(folder: string, name: keyof typeof CORPORA): Promise<Input> {
  const input = { list: join(folder, `${name}.json`), words: join(folder, `${name}.jsonl`) };
  writeFileSync(input.list, JSON.stringify(pagesOf(CORPORA[name])));
  await measure(process.execPath, [pathOf('write-words.mjs'), input.list, input.words]);
  return input;
}

function mineWords({ words }: Input, options: object): Promise<Run> {
  return runProgram(process.execPath, 'mine-words.mjs', [words, JSON.stringify(options)]);
}

async function runProgram(runtime: string, program: string, args: string[]): Promise<Run> {
  const measurement = await measure(runtime, [pathOf(program), ...args]);
  const { rows, exact, ...figures } = JSON.parse(measurement.stdout);
  if (rows !== TOP || !exact) throw new Error(`${program} did not find the exact top ${TOP}.`);
  return { ...measurement, ...figures };
}

function pathOf(program: string): string {
  return fileURLToPath(new URL(`./mining/${program}`, import.meta.url));
}
