import { cpSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { alternate, assertSameWork, ratio, type Score } from '../compare.js';
import { debianFiles, npmPeer } from '../peers.js';
import { measure, WEBLODE } from '../process.js';
import { inScratchFolder } from '../scratch.js';

/** Many small pages, and fewer that are six times as large and full of highlighted code. */
const MANUALS = [
  ['PostgreSQL', 'postgresql-doc-15', 'postgresql-doc-15/html'],
  ['Python', 'python3.11-doc', 'python3.11/html'],
];
const PARSE5 = fileURLToPath(new URL('pages/parse5.mjs', import.meta.url));

/** The text of each manual's HTML files, beside parsing them and nothing more. */
export async function run(): Promise<Score[]> {
  const peerFolder = npmPeer('parse5', ['parse5@8.1.1']);
  const scores: Score[] = [];
  for (const [title, name, path] of MANUALS) {
    const rounds = await inScratchFolder(async (folder) => {
      const filter = (file: string): boolean => file.endsWith('.html') || isFolder(file);
      cpSync(join(debianFiles(name), 'usr/share/doc', path), folder, { recursive: true, filter });
      const extract = () => measure(process.execPath, [WEBLODE, 'extract', folder]);
      // The first run after an install fills the code cache.
      if (scores.length === 0) await extract();
      return alternate(extract, () => measure(process.execPath, [PARSE5, folder, peerFolder]));
    });
    for (const { ours, peer } of rounds)
      assertSameWork(
        'Pages',
        ours.stdout.match(/^==> .*\.html <==$/gm)?.length ?? 0,
        Number(peer.stdout),
      );
    const label = `extract of the ${title} manual, CPU against parse5's parse alone`;
    scores.push(ratio(label, rounds, ({ cpuSeconds }) => cpuSeconds, { atMost: 0.8 }));
  }
  return scores;
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}
