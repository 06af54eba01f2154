import { statSync } from 'node:fs';
import { QUICK, type Score } from '../compare.js';
import { measure, WEBLODE } from '../process.js';
import { inScratchFolder } from '../scratch.js';
import { largeCsv } from './extract/large-files.js';

const SIZES = [
  { rows: 170_000, atMost: 300 },
  { rows: 1_700_000, atMost: 500 },
];

/** One large table, which must be stored to its last row. */
export async function run(): Promise<Score[]> {
  const scores: Score[] = [];
  for (const { rows, atMost } of SIZES.slice(0, QUICK ? 1 : 2)) {
    const path = largeCsv(rows);
    const { peakMegabytes, cpuSeconds } = await inScratchFolder(async (cwd) => {
      const adding = await measure(process.execPath, [WEBLODE, 'add', path], { cwd });
      const search = [WEBLODE, 'search', `part${rows - 1}`, '--json'];
      const { stdout } = await measure(process.execPath, search, { cwd });
      if (stdout === '') throw new Error(`The last row of ${path} was not stored.`);
      return adding;
    });
    scores.push({
      name: `add of a CSV of ${Math.round(statSync(path).size / 1e6)} MB: peak MB, children counted`,
      value: peakMegabytes,
      atMost,
      details: [`${cpuSeconds.toFixed(1)} s of CPU`],
    });
  }
  return scores;
}
