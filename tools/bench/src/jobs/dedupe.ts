import { join } from 'node:path';
import { assertSameWork, QUICK, type Score } from '../compare.js';
import { type Measurement, measure, WEBLODE } from '../process.js';
import { inScratchFolder } from '../scratch.js';
import { storeDocuments } from './dedupe/documents.js';

const DOCUMENTS = QUICK ? 100_000 : 1_000_000;

export async function run(): Promise<Score[]> {
  const small = await dedupeTwice(DOCUMENTS / 10);
  const { first, again } = await dedupeTwice(DOCUMENTS);
  const size = `${DOCUMENTS.toLocaleString('en')} documents`;
  const peak = Math.max(first.peakMegabytes, again.peakMegabytes);
  return [
    { name: `${size}: peak megabytes`, value: peak, atMost: 2000 },
    { name: `${size}: CPU seconds`, value: first.cpuSeconds },
    { name: `${size}: CPU seconds with sketches stored`, value: again.cpuSeconds },
    {
      name: 'CPU seconds / those for a tenth as many',
      value: first.cpuSeconds / small.first.cpuSeconds,
      atMost: 15,
    },
  ];
}

function dedupeTwice(count: number): Promise<{ first: Measurement; again: Measurement }> {
  return inScratchFolder(async (folder) => {
    const database = join(folder, 'documents.db');
    const planted = await storeDocuments(database, count);
    const dedupe = async (): Promise<Measurement> => {
      const result = await measure(process.execPath, [
        WEBLODE,
        'dedupe',
        '--json',
        '--db',
        database,
      ]);
      const groups = result.stdout.trimEnd().split('\n');
      const found = groups.reduce((sum, line) => sum + JSON.parse(line).duplicates.length, 0);
      assertSameWork('Duplicates found against those planted', found, planted, 0.001);
      return result;
    };
    return { first: await dedupe(), again: await dedupe() };
  });
}
