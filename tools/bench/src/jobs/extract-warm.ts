import { fileURLToPath } from 'node:url';
import { alternate, QUICK, ratio, type Score } from '../compare.js';
import { type Measurement, measure } from '../process.js';
import { assertSameText, linesOf, listSamples, type Side, tikaSide } from './extract/samples.js';

const READ = fileURLToPath(new URL('extract/read.mjs', import.meta.url));
const WARM_UP_PASSES = QUICK ? 1 : 2;
const WARM_PASSES = QUICK ? 1 : 3;

export async function run(): Promise<Score[]> {
  const ours: Side = (passes, paths) => measure(process.execPath, [READ, String(passes), ...paths]);
  return [await warm(ours, tikaSide(), listSamples().files)];
}

/** A warm pass costs what it adds to a run that has already made some. */
async function warm(ours: Side, tika: Side, files: readonly string[]): Promise<Score> {
  const warmPass = async (side: Side): Promise<Measurement> => {
    const short = await side(WARM_UP_PASSES, files);
    const long = await side(WARM_UP_PASSES + WARM_PASSES, files);
    return { ...long, cpuSeconds: (long.cpuSeconds - short.cpuSeconds) / WARM_PASSES };
  };
  const rounds = await alternate(
    () => warmPass(ours),
    () => warmPass(tika),
  );
  for (const round of rounds) {
    assertSameText(linesOf(round.ours).map(Number), linesOf(round.peer).map(Number));
  }
  return ratio('All documents, warm: CPU / Tika', rounds, (run) => run.cpuSeconds, { atMost: 0.5 });
}
