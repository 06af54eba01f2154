import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { alternate, assertSameWork, ratio, type Score } from '../compare.js';
import { debianFiles, pythonPeer } from '../peers.js';
import { measure } from '../process.js';
import { TEXTS } from '../texts.js';

const SIZE = 10_000_000;

/** What both programs print: the CPU time of sorting alone, and a CRC-32 of the array. */
interface Sorted {
  seconds: number;
  checksum: number;
  peakMegabytes: number;
}

export async function run(): Promise<Score[]> {
  const folder = mkdtempSync(join(tmpdir(), 'weblode-bench-'));
  const fileOf = (name: string, content: Uint8Array | string): string => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  try {
    const scores = [
      ...(await besideDivsufsort('HTML', fileOf('html', html()))),
      ...(await besideDivsufsort('posts', fileOf('posts', posts()))),
    ];
    for (const [name, text] of [
      ['aaaa…', 'a'.repeat(SIZE)],
      ['a Fibonacci string', fibonacciString()],
    ]) {
      scores.push(
        await growth(name, fileOf('whole', text), fileOf('tenth', text.slice(0, SIZE / 10))),
      );
    }
    return scores;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function besideDivsufsort(name: string, file: string): Promise<Score[]> {
  const python = pythonPeer();
  const [library] = filesUnder(debianFiles('libdivsufsort3'), /libdivsufsort\.so/);
  const rounds = await alternate(
    () => sortWithOurs(file),
    () => sortWith(python, 'peer.py', file, library),
  );
  for (const { ours, peer } of rounds) assertSameWork('Checksum', ours.checksum, peer.checksum);
  return [
    ratio(`10 MB of ${name}: CPU seconds / libdivsufsort`, rounds, (side) => side.seconds, {
      atMost: 1.3,
    }),
    { name: `10 MB of ${name}: peak megabytes`, value: rounds[0].ours.peakMegabytes },
  ];
}

/** Linear time would give 10 and quadratic 100. The bound leaves room for outgrowing the caches. */
async function growth(name: string, whole: string, tenth: string): Promise<Score> {
  const rounds = await alternate(
    () => sortWithOurs(whole),
    () => sortWithOurs(tenth),
  );
  return ratio(`${name}: CPU seconds for 10 MB / for 1 MB`, rounds, (side) => side.seconds, {
    atMost: 25,
  });
}

function sortWithOurs(file: string): Promise<Sorted> {
  return sortWith(process.execPath, 'ours.mjs', file);
}

async function sortWith(command: string, script: string, ...args: string[]): Promise<Sorted> {
  const path = fileURLToPath(new URL(`suffix-array/${script}`, import.meta.url));
  const { stdout, peakMegabytes } = await measure(command, [path, ...args]);
  return { ...JSON.parse(stdout), peakMegabytes };
}

function html(): Uint8Array {
  const pages = filesUnder(debianFiles('postgresql-doc-15'), /\.html$/);
  return Buffer.concat(pages.map((path) => readFileSync(path))).subarray(0, SIZE);
}

function posts(): Uint8Array {
  return Buffer.from(TEXTS.posts().join('\n')).subarray(0, SIZE);
}

function filesUnder(folder: string, pattern: RegExp): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(folder, name));
}

function fibonacciString(): string {
  let [shorter, longer] = ['a', 'ab'];
  while (longer.length < SIZE) [shorter, longer] = [longer, longer + shorter];
  return longer.slice(0, SIZE);
}
