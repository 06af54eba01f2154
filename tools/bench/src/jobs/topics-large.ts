import { join } from 'node:path';
import { assertSameWork, QUICK, type Score } from '../compare.js';
import { mixed, readLabelled, writeRecords } from '../labelled.js';
import { measure, WEBLODE } from '../process.js';
import { inScratchFolder } from '../scratch.js';

const DOCUMENTS = QUICK ? 10_000 : 100_000;

export function run(): Promise<Score[]> {
  return inScratchFolder(async (cwd) => {
    const weblode = (...words: string[]) => measure(process.execPath, [WEBLODE, ...words], { cwd });
    writeRecords(join(cwd, 'posts.jsonl'), mixed(readLabelled('newsgroups', 'train'), DOCUMENTS));
    await weblode('import', 'posts.jsonl');
    const { stdout, cpuSeconds, peakMegabytes } = await weblode('topics', '--json');
    const sizes: number[] = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line).size);
    assertSameWork(
      'Documents placed',
      sizes.reduce((sum, size) => sum + size),
      DOCUMENTS,
      0.001,
    );
    const name = `Topics of ${DOCUMENTS.toLocaleString('en')} documents`;
    return [
      { name: `${name}, peak megabytes`, value: peakMegabytes, atMost: 1000 },
      { name: `${name}, CPU seconds`, value: cpuSeconds },
    ];
  });
}
