import { join } from 'node:path';
import { type Measurement, measure, WEBLODE } from '../../process.js';
import { inScratchFolder } from '../../scratch.js';

export interface Crawled extends Measurement {
  pages: number;
}

/** The whole command, from start-up to a closed database. */
export function crawlWithWeblode(args: string[]): Promise<Crawled> {
  return inScratchFolder(async (folder) => {
    const command = [WEBLODE, 'crawl', ...args, '--json', '--db', join(folder, 'bench.db')];
    const measured = await measure(process.execPath, command);
    return { ...measured, pages: JSON.parse(measured.stdout).stored };
  });
}
