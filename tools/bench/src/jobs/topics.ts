import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizedMutualInformation } from '../../../conformance/src/sets/topics/nmi.js';
import { alternate, assertSameWork, ratio, type Score } from '../compare.js';
import { type Labelled, ONE_THREAD, readLabelled, writeRecords } from '../labelled.js';
import { pythonPeer } from '../peers.js';
import { measure } from '../process.js';
import { inScratchFolder } from '../scratch.js';

export async function run(): Promise<Score[]> {
  return [
    ...(await runOn('posts', readLabelled('newsgroups', 'test'), { atLeast: 1 })),
    // Their labels are kinds of page and not subjects, so neither side should match them.
    ...(await runOn('pages', readLabelled('webkb', 'train'), {})),
  ];
}

/** Each side is a whole process, from the file of texts to each one's group. Ours also names them. */
function runOn(
  input: string,
  documents: Labelled[],
  nmiTarget: Pick<Score, 'atLeast'>,
): Promise<Score[]> {
  const python = pythonPeer();
  const labels = documents.map(({ label }) => label);
  return inScratchFolder(async (folder) => {
    const file = join(folder, 'texts.jsonl');
    writeRecords(file, documents);
    async function runSide(command: string, script: string) {
      const path = fileURLToPath(new URL(`topics/${script}`, import.meta.url));
      const words = [path, file, String(new Set(labels).size)];
      const { stdout, cpuSeconds } = await measure(command, words, { env: ONE_THREAD });
      const groups: unknown[] = JSON.parse(stdout);
      assertSameWork('Texts grouped', groups.length, labels.length);
      return { cpuSeconds, nmi: normalizedMutualInformation(labels, groups) };
    }
    const rounds = await alternate(
      () => runSide(process.execPath, 'ours.mjs'),
      () => runSide(python, 'peer.py'),
    );
    const name = `Topics of ${input}`;
    return [
      ratio(
        `${name}, CPU seconds / scikit-learn LSA and k-means`,
        rounds,
        (side) => side.cpuSeconds,
        { atMost: 1 },
      ),
      ratio(`${name}, NMI / scikit-learn`, rounds, ({ nmi }) => nmi, nmiTarget),
    ];
  });
}
