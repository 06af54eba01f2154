import { basename, join } from 'node:path';
import { alternate, assertSameWork, median, QUICK, ratio, type Score } from '../compare.js';
import { type Measurement, measure, WEBLODE } from '../process.js';
import { assertSameText, linesOf, listSamples, type Side, tikaSide } from './extract/samples.js';

/** A page of prose from a browser, and one with tables and pictures from a word processor. */
const PDFS = ['testPDF.pdf', 'pypdf-google-doc-document.pdf'];

export async function run(): Promise<Score[]> {
  const [{ folder, files }, tika] = [listSamples(), tikaSide()];
  // The first run after a build fills the command's code cache, as a user's first does.
  await measure(process.execPath, [WEBLODE, 'extract', folder, '--json'], { exitCodes: [0, 1] });
  const scores = await cold(folder, () => tika(1, files));
  for (const name of PDFS) scores.push(await onePdf(join(folder, name), tika));
  return scores;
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

async function onePdf(file: string, tika: Side): Promise<Score> {
  const rounds = await alternate(
    () => measure(process.execPath, [WEBLODE, 'extract', file]),
    () => tika(1, [file]),
    QUICK ? 1 : 3,
  );
  for (const { ours, peer } of rounds) {
    assertSameWork('letters', lettersOf(ours.stdout), Number(peer.stdout), 0.1);
  }
  return ratio(
    `One PDF from a cold start, ${basename(file)}: wall time / Tika`,
    rounds,
    (run) => run.wallSeconds,
    {
      atMost: 0.1,
    },
  );
}

interface Row {
  text: string;
  embedded: Row[];
}

function lettersOfRow({ text, embedded }: Row): number {
  return embedded.reduce((sum, row) => sum + lettersOfRow(row), lettersOf(text));
}

function lettersOf(text: string): number {
  return text.replace(/\P{L}+/gu, '').length;
}
