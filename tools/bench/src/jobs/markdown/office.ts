import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { dataPath } from '../../../../conformance/src/data.js';
import { QUICK, ratio, type Score } from '../../compare.js';
import type { Measurement } from '../../process.js';
import { convertOnBothSides } from './sides.js';

const OFFICE_FILE = /\.(?:docx?|xlsx?|pptx?|ppsx|od[tsp]|rtf|csv)$/;
const WARM_UP_PASSES = QUICK ? 1 : 5;
const WARM_PASSES = QUICK ? 1 : 10;

export async function officeRows(): Promise<Score[]> {
  const folder = dataPath('documents', 'files');
  const names = readdirSync(folder).filter((name) => OFFICE_FILE.test(name));
  const files = names.sort().map((name) => join(folder, name));
  const cpu = (run: Measurement): number => run.cpuSeconds;
  const cold = await convertOnBothSides(files);
  // A warm pass costs what it adds to a run that has already made some.
  const short = await convertOnBothSides(files, WARM_UP_PASSES);
  const long = await convertOnBothSides(files, WARM_UP_PASSES + WARM_PASSES);
  const warm = long.map(({ ours, peer }, round) => ({
    ours: (cpu(ours) - cpu(short[round].ours)) / WARM_PASSES,
    peer: (cpu(peer) - cpu(short[round].peer)) / WARM_PASSES,
  }));
  return [
    ratio(`${files.length} Office files from a new process: CPU / anydoc`, cold, cpu, {
      atMost: 4,
    }),
    ratio('The same, warm: CPU / anydoc', warm, (seconds) => seconds, { atMost: 2 }),
  ];
}
