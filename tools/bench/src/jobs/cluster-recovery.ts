import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { QUICK, type Score } from '../compare.js';
import { Rig } from './cluster/rig.js';

const HOSTS = 50;
const PAGES = QUICK ? 2000 : 20_000;
const DELAY_MS = 250;
/** Past a job's lock, a URL's lease, and the server's patience with an open transaction. */
const FROZEN_MS = 35_000;
const DOWN_MS = 5000;

/** Three workers on 50 hosts: once through every kind of failure, and once left in peace. */
export async function run(): Promise<Score[]> {
  return [...(await disturbed()), ...(await undisturbed())];
}

async function disturbed(): Promise<Score[]> {
  await using rig = await Rig.start({ hosts: HOSTS, pagesAHost: PAGES / HOSTS });
  const workers = await rig.startWorkers(3);
  await Promise.all([rig.crawl(), disturb(rig, workers)]);
  const survivors = workers.filter(({ exitCode, signalCode }) => exitCode === null && !signalCode);
  return [
    ...(await audit('disturbed', rig)),
    { name: 'disturbed: workers still running', value: survivors.length, atLeast: 2 },
  ];
}

async function disturb({ web, postgres }: Rig, [killed, frozen]: ChildProcess[]): Promise<void> {
  await web.reached(0.1 * PAGES);
  killed.kill('SIGKILL');
  await web.reached(0.2 * PAGES);
  frozen.kill('SIGSTOP');
  const thawing = sleep(FROZEN_MS).then(() => frozen.kill('SIGCONT'));
  await web.reached(0.7 * PAGES);
  await postgres.crash();
  await sleep(DOWN_MS);
  await Promise.all([postgres.start(), thawing]);
}

async function undisturbed(): Promise<Score[]> {
  await using rig = await Rig.start({ hosts: HOSTS, pagesAHost: PAGES / HOSTS });
  await rig.startWorkers(3);
  await rig.crawl('--delay', String(DELAY_MS));
  const rests = rig.web.rests().sort((a, b) => a - b);
  return [
    ...(await audit('undisturbed', rig)),
    {
      name: `undisturbed: rests shorter than --delay ${DELAY_MS}`,
      value: rests.filter((rest) => rest < DELAY_MS).length,
      atMost: 0,
      details: [`the shortest of ${rests.length} was ${rests[0].toFixed(1)} ms`],
    },
  ];
}

async function audit(run: string, rig: Rig): Promise<Score[]> {
  const stored = new Set(await rig.storedIds());
  const documents = await rig.figure('select count(*) from weblode.documents');
  const lost = rig.web.urls.filter((url) => !stored.has(url));
  return [
    { name: `${run}: documents`, value: documents, atLeast: PAGES, atMost: PAGES },
    { name: `${run}: pages without a whole document`, value: lost.length, atMost: 0 },
    { name: `${run}: requests repeated`, value: rig.web.served() - PAGES },
  ];
}
