import { QUICK, type Score } from '../compare.js';
import { measure, WEBLODE } from '../process.js';
import { LINES_PER_MEGABYTE, largeTarball, largeWorkbook } from './extract/large-files.js';

const MEGABYTES = QUICK ? 100 : 1000;
const ROWS = QUICK ? 50_000 : 500_000;
const MAX_PEAK_MEGABYTES = 300;

export async function run(): Promise<Score[]> {
  const files = [
    {
      name: `${MEGABYTES} MB of text in a .tar.gz`,
      path: largeTarball(MEGABYTES),
      leastBytes: MEGABYTES * LINES_PER_MEGABYTE * 99,
    },
    { name: `An xlsx of ${ROWS} rows`, path: largeWorkbook(ROWS), leastBytes: ROWS * 100 },
  ];
  const scores: Score[] = [];
  for (const { name, path, leastBytes } of files) {
    for (const flag of ['--to=text', '--to=markdown', '--json']) {
      const command = [process.execPath, WEBLODE, 'extract', path, flag];
      const run = await measure('bash', ['-o', 'pipefail', '-c', '"$@" | wc -c', '-', ...command]);
      if (Number(run.stdout) < leastBytes)
        throw new Error(`${name} gave only ${run.stdout} bytes.`);
      scores.push({
        name: `${name}, ${flag}: peak MB, children counted`,
        value: run.peakMegabytes,
        atMost: MAX_PEAK_MEGABYTES,
        details: [`${run.cpuSeconds.toFixed(1)} s of CPU`],
      });
    }
  }
  return scores;
}
