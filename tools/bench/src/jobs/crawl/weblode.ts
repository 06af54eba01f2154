import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Measurement, measure, WEBLODE } from '../../process.js';

export interface Crawled extends Measurement {
  pages: number;
}

/** The whole command, from start-up to a closed database. */
export async function crawlWithWeblode(args: string[]): Promise<Crawled> {
  const folder = mkdtempSync(join(tmpdir(), 'weblode-bench-'));
  try {
    const command = [WEBLODE, 'crawl', ...args, '--json', '--db', join(folder, 'bench.db')];
    const measured = await measure(process.execPath, command);
    return { ...measured, pages: JSON.parse(measured.stdout).stored };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
