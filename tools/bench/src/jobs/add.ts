import { statSync } from 'node:fs';
import { join } from 'node:path';
import { alternate, assertSameWork, ratio, type Score } from '../compare.js';
import { type Measurement, measure, WEBLODE } from '../process.js';
import { inScratchFolder } from '../scratch.js';
import { parseWithParse5, withPagesOf } from './pages/manuals.js';

/** Pages of an even size from a generator, and written ones from 1 kB to 2 MB. */
const MANUALS = ['PostgreSQL', 'SQLite'] as const;

/** Storing each manual's HTML files with all that is derived, beside parsing them and nothing more. */
export async function run(): Promise<Score[]> {
  const scores: Score[] = [];
  for (const manual of MANUALS) {
    const rounds = await withPagesOf(manual, async (folder) => {
      // The first run after an install fills the code cache.
      await add(join(folder, 'index.html'));
      return alternate<Measurement & { megabytes?: number }>(
        () => add(folder),
        () => parseWithParse5(folder),
      );
    });
    for (const { ours, peer } of rounds) {
      assertSameWork('Pages', JSON.parse(ours.stdout).added, Number(peer.stdout));
    }
    const label = `add of the ${manual} manual, CPU against parse5's parse alone`;
    const most = manual === 'PostgreSQL' ? 11 : undefined;
    scores.push(
      ratio(label, rounds, ({ cpuSeconds }) => cpuSeconds, { atMost: 2 }),
      { name: 'its database, MB', value: rounds[0].ours.megabytes ?? 0, atMost: most },
    );
  }
  return scores;
}

function add(path: string): Promise<Measurement & { megabytes: number }> {
  return inScratchFolder(async (folder) => {
    const database = join(folder, 'bench.db');
    const command = [WEBLODE, 'add', path, '--json', '--db', database];
    const measured = await measure(process.execPath, command);
    return { ...measured, megabytes: statSync(database).size / 1e6 };
  });
}
