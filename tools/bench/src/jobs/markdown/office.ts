import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { dataPath } from '../../../../conformance/src/data.js';
import { QUICK, ratio, type Score } from '../../compare.js';
import type { Measurement } from '../../process.js';
import { largeWorkbook } from '../extract/large-files.js';
import { convertOnBothSides } from './sides.js';

const OFFICE_FILE = /\.(?:docx?|xlsx?|pptx?|ppsx|od[tsp]|rtf|csv)$/;
const WARM_UP_PASSES = QUICK ? 1 : 3;
const WARM_PASSES = QUICK ? 1 : 5;
const ROWS = 50_000;

export async function officeRows(): Promise<Score[]> {
  const folder = dataPath('documents', 'files');
  const names = readdirSync(folder).filter((name) => OFFICE_FILE.test(name));
  const files = names.sort().map((name) => join(folder, name));
  const cpu = (run: Measurement): number => run.cpuSeconds;
  // The first run after a build fills the command's code cache, as a user's first does.
  await convertOnBothSides(files, 1, 1);
  const large = await convertOnBothSides([largeWorkbook(ROWS)]);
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
    ratio(`A workbook of ${ROWS} rows from a new process: CPU / anydoc`, large, cpu, { atMost: 4 }),
  ];
}
