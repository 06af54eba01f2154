import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dataPath, readJsonLines } from '../../../conformance/src/data.js';
import { normalizedMutualInformation } from '../../../conformance/src/sets/topics/nmi.js';
import { alternate, assertSameWork, QUICK, ratio, type Score } from '../compare.js';
import { pythonPeer } from '../peers.js';
import { measure, WEBLODE } from '../process.js';
import { inScratchFolder } from '../scratch.js';

const POSTS = 'newsgroups.test.jsonl.gz';
const COUNT = '20';
const MANY = QUICK ? 10_000 : 100_000;

type Post = { label: string; text: string };

export async function run(): Promise<Score[]> {
  return [...(await besideScikitLearn()), ...(await atScale())];
}

/** Each side is a whole process, from the file of posts to each post's group. Ours also names them. */
async function besideScikitLearn(): Promise<Score[]> {
  const labels = readJsonLines<Post>('categories', POSTS).map(({ label }) => label);
  async function runSide(command: string, script: string) {
    const path = fileURLToPath(new URL(`topics/${script}`, import.meta.url));
    const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
    const { stdout, cpuSeconds } = await measure(
      command,
      [path, dataPath('categories', POSTS), COUNT],
      { env },
    );
    const groups: unknown[] = JSON.parse(stdout);
    assertSameWork('Posts grouped', groups.length, labels.length);
    return { cpuSeconds, nmi: normalizedMutualInformation(labels, groups) };
  }
  const rounds = await alternate(
    () => runSide(process.execPath, 'ours.mjs'),
    () => runSide(pythonPeer(), 'peer.py'),
  );
  return [
    ratio('Topics, CPU seconds / scikit-learn LSA and k-means', rounds, (side) => side.cpuSeconds, {
      atMost: 1,
    }),
    ratio('Topics, NMI / scikit-learn', rounds, ({ nmi }) => nmi, { atLeast: 1 }),
  ];
}

function atScale(): Promise<Score[]> {
  return inScratchFolder(async (folder) => {
    const weblode = (...words: string[]) =>
      measure(process.execPath, [WEBLODE, ...words], { cwd: folder });
    writeMixedPosts(join(folder, 'posts.jsonl'));
    await weblode('import', 'posts.jsonl');
    const { stdout, cpuSeconds, peakMegabytes } = await weblode('topics', '--json');
    const placed = stdout
      .trimEnd()
      .split('\n')
      .reduce((sum, line) => sum + JSON.parse(line).size, 0);
    assertSameWork('Documents placed', placed, MANY, 0.001);
    const size = `${MANY.toLocaleString('en')} documents`;
    return [
      { name: `${size}: peak megabytes`, value: peakMegabytes, atMost: 1000 },
      { name: `${size}: CPU seconds`, value: cpuSeconds },
    ];
  });
}

/** Each document is the first half of one post and the second half of another in its group. */
function writeMixedPosts(path: string): void {
  const posts = readJsonLines<Post>('categories', 'newsgroups.train.jsonl.gz').sort((a, b) =>
    a.label.localeCompare(b.label),
  );
  for (let id = 0; id < MANY; id++) {
    const [first, second] = [id, id + Math.ceil(id / posts.length)].map(
      (i) => posts[i % posts.length].text,
    );
    const text = first.slice(0, first.length / 2) + second.slice(second.length / 2);
    appendFileSync(path, `${JSON.stringify({ id: String(id), text })}\n`);
  }
}
