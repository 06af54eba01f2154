import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { alternate, assertSameWork, QUICK, ratio, type Score } from '../compare.js';
import { debianFiles } from '../peers.js';
import { measure, WEBLODE } from '../process.js';
import { inScratchFolder } from '../scratch.js';

const MANUALS = ['postgresql-doc-15', 'sqlite3-doc', 'python3.11-doc'];
const COPIES = QUICK ? 1 : 3;

interface Result {
  added: number;
  perSecond: number;
}

/** Three Debian manuals, with their pages, sources and pictures, copied three times. */
export function run(): Promise<Score[]> {
  return inScratchFolder(async (folder) => {
    for (let copy = 0; copy < COPIES; copy++) {
      for (const name of MANUALS) {
        cpSync(join(debianFiles(name), 'usr/share/doc'), join(folder, `${copy}`, name), {
          recursive: true,
        });
      }
    }
    const rounds = await alternate(
      () => addOn('0,1', folder),
      () => addOn('0', folder),
    );
    for (const { ours, peer } of rounds) assertSameWork('Documents', ours.added, peer.added);
    const name = `add of ${rounds[0].ours.added} files, rate on two cores against one`;
    return [ratio(name, rounds, ({ perSecond }) => perSecond, { atLeast: 1.75 })];
  });
}

function addOn(cores: string, files: string): Promise<Result> {
  return inScratchFolder(async (cwd) => {
    const add = [process.execPath, WEBLODE, 'add', files, '--json'];
    const { stdout, wallSeconds } = await measure('taskset', ['-c', cores, ...add], { cwd });
    const { added } = JSON.parse(stdout);
    return { added, perSecond: added / wallSeconds };
  });
}
