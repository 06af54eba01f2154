import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dataPath } from '../../../conformance/src/data.js';
import { alternate, assertSameWork, median, QUICK, ratio, type Score } from '../compare.js';
import { type Measurement, measure, WEBLODE } from '../process.js';
import { prepareTika } from './extract/tika.js';

const READ = fileURLToPath(new URL('extract/read.mjs', import.meta.url));
const WARM_UP_PASSES = QUICK ? 1 : 2;
const WARM_PASSES = QUICK ? 1 : 3;

/** Runs one side over the files, so many times in one process. */
type Side = (passes: number, files: readonly string[]) => Promise<Measurement>;

export async function run(): Promise<Score[]> {
  const folder = dataPath('documents', 'files');
  const files = readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
  const java = prepareTika();
  const tika: Side = (passes, paths) => measure('java', [...java, String(passes), ...paths]);
  const ours: Side = (passes, paths) => measure(process.execPath, [READ, String(passes), ...paths]);
  return [
    ...(await cold(folder, () => tika(1, files))),
    await warm(ours, tika, files),
    await onePdf(join(folder, 'testPDF.pdf'), tika),
  ];
}

/** The command, which also names each document's language and writes its metadata. */
async function cold(folder: string, tika: () => Promise<Measurement>): Promise<Score[]> {
  // The encrypted samples fail, as they should.
  const command = (): Promise<Measurement> =>
    measure(process.execPath, [WEBLODE, 'extract', folder, '--json'], { exitCodes: [0, 1] });
  const rounds = await alternate(command, tika);
  for (const { ours, peer } of rounds) {
    const rows = linesOf(ours).map((line) => JSON.parse(line) as Row);
    assertSameText(rows.map(lettersOfRow), linesOf(peer).map(Number));
  }
  return [
    ratio('All documents from a new process: CPU / Tika', rounds, (run) => run.cpuSeconds, {
      atMost: 0.14,
    }),
    {
      name: 'All documents from a new process: peak MB, children counted',
      value: Math.max(...rounds.map(({ ours }) => ours.peakMegabytes)),
      atMost: 400,
      details: [`Tika ${Math.round(median(rounds.map(({ peer }) => peer.peakMegabytes)))}`],
    },
  ];
}

/** A warm pass costs what it adds to a run that has already made some. */
async function warm(ours: Side, tika: Side, files: readonly string[]): Promise<Score> {
  const warmPass = async (side: Side): Promise<Measurement> => {
    const short = await side(WARM_UP_PASSES, files);
    const long = await side(WARM_UP_PASSES + WARM_PASSES, files);
    return { ...long, cpuSeconds: (long.cpuSeconds - short.cpuSeconds) / WARM_PASSES };
  };
  const rounds = await alternate(
    () => warmPass(ours),
    () => warmPass(tika),
  );
  for (const round of rounds) {
    assertSameText(linesOf(round.ours).map(Number), linesOf(round.peer).map(Number));
  }
  return ratio('All documents, warm: CPU / Tika', rounds, (run) => run.cpuSeconds, { atMost: 0.5 });
}

async function onePdf(file: string, tika: Side): Promise<Score> {
  const rounds = await alternate(
    () => measure(process.execPath, [WEBLODE, 'extract', file]),
    () => tika(1, [file]),
    QUICK ? 3 : 9,
  );
  for (const { ours, peer } of rounds) {
    assertSameWork('letters', lettersOf(ours.stdout), Number(peer.stdout), 0.1);
  }
  return ratio('One PDF from a cold start: wall time / Tika', rounds, (run) => run.wallSeconds, {
    atMost: 0.1,
  });
}

interface Row {
  text: string;
  embedded: Row[];
}

/** The two differ over which labels and tags count as text, so ours may give more, but not less. */
function assertSameText(ours: readonly number[], peer: readonly number[]): void {
  assertSameWork('files', ours.length, peer.length);
  const withText = (counts: readonly number[]): number => counts.filter(Boolean).length;
  assertSameWork('files with text', withText(ours), withText(peer), 0.1);
  const matched = peer.filter((letters, file) => ours[file] >= 0.8 * letters);
  assertSameWork('files of which we give about as much text', matched.length, peer.length, 0.1);
}

function linesOf({ stdout }: Measurement): string[] {
  return stdout.trimEnd().split('\n');
}

function lettersOfRow({ text, embedded }: Row): number {
  return embedded.reduce((sum, row) => sum + lettersOfRow(row), lettersOf(text));
}

function lettersOf(text: string): number {
  return text.replace(/\P{L}+/gu, '').length;
}
