import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { alternate, assertSameWork, QUICK, ratio, type Score } from '../compare.js';
import { type Labelled, mixed, ONE_THREAD, readLabelled, writeRecords } from '../labelled.js';
import { pythonPeer } from '../peers.js';
import { measure, WEBLODE } from '../process.js';
import { inScratchFolder } from '../scratch.js';

const PEER = fileURLToPath(new URL('categorize/peer.py', import.meta.url));
const DOCUMENTS = QUICK ? 2000 : 20_000;

export async function run(): Promise<Score[]> {
  const seen = new Map<string, number>();
  const fewPosts = readLabelled('newsgroups', 'train').filter(({ label }) => {
    seen.set(label, (seen.get(label) ?? 0) + 1);
    return (seen.get(label) as number) <= 10;
  });
  return [
    ...(await runOn('posts', fewPosts, readLabelled('newsgroups', 'test'))),
    ...(await runOn('pages', readLabelled('webkb', 'train'), readLabelled('webkb', 'test'))),
  ];
}

/** Each side is a whole process. Ours reads a database, and also stores its answers there. */
function runOn(input: string, examples: Labelled[], sources: Labelled[]): Promise<Score[]> {
  const python = pythonPeer();
  const documents = [...mixed(sources, DOCUMENTS)];
  return inScratchFolder(async (cwd) => {
    writeRecords(join(cwd, 'all.jsonl'), [...documents.map(({ text }) => ({ text })), ...examples]);
    await measure(process.execPath, [WEBLODE, 'import', 'all.jsonl'], { cwd });
    async function runSide(command: string, words: string[]) {
      const { stdout, cpuSeconds } = await measure(command, words, { cwd, env: ONE_THREAD });
      const rows = stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line));
      assertSameWork('Documents sorted', rows.length, DOCUMENTS);
      const right = rows.filter(({ id, category }) => category === documents[id].label);
      return { cpuSeconds, accuracy: (100 * right.length) / DOCUMENTS };
    }
    const rounds = await alternate(
      () => runSide(process.execPath, [WEBLODE, 'categorize', '--json']),
      () => runSide(python, [PEER, 'all.jsonl']),
    );
    const name = `Sorting ${DOCUMENTS.toLocaleString('en')} ${input} by ${examples.length.toLocaleString('en')} examples`;
    return [
      ratio(`${name}, CPU seconds / scikit-learn`, rounds, (side) => side.cpuSeconds, {
        atMost: 1,
      }),
      ratio(`${name}, accuracy / scikit-learn`, rounds, (side) => side.accuracy),
    ];
  });
}
