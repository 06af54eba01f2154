import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { median, QUICK, type Score } from '../compare.js';
import { residentMegabytes, WEBLODE } from '../process.js';
import { judge, ROUTES, type Verdict } from './server/requests.js';
import { prepareWorkload, type Sample } from './server/workload.js';

const CLIENTS = 32;
const DOCUMENTS = QUICK ? 500 : 5000;
const PROBE_INTERVAL_MS = 200;
const PROBE_TIMEOUT_MS = 5000;

interface Probe {
  /** Null if the health route did not answer 200 in time. */
  ms: number | null;
  megabytes: number;
}

type Verdicts = Record<Verdict, string[]>;

/** A bounded load test on loopback. Every answer is checked against the library's. */
export async function run(): Promise<Score[]> {
  const samples = await prepareWorkload(DOCUMENTS);
  const cwd = mkdtempSync(join(tmpdir(), 'weblode-bench-'));
  const flags = ['--host', '127.0.0.1', '--port', '0', '--log-level', 'error', '--db', 'unused.db'];
  const server = spawn(process.execPath, [WEBLODE, 'serve', ...flags], { cwd });
  const ended = once(server, 'close');
  try {
    const url = await addressOf(server);
    const started = performance.now();
    const load = sendAll(url, samples);
    const probes = await probeUntil(load, url, server.pid as number);
    const seconds = (performance.now() - started) / 1000;
    return [...scoreAnswers(await load, seconds), ...scoreProbes(probes)];
  } finally {
    server.kill();
    await ended;
    rmSync(cwd, { recursive: true });
  }
}

async function addressOf({ stderr }: ChildProcess): Promise<string> {
  const [line] = await once(stderr as NodeJS.ReadableStream, 'data');
  stderr?.pipe(process.stderr);
  const url = /http:\/\/\S+/.exec(line)?.[0];
  if (url) return url;
  throw new Error(`The server did not start: ${line}`);
}

async function sendAll(url: string, samples: readonly Sample[]): Promise<Verdicts> {
  const verdicts: Verdicts = { right: [], wrong: [], lost: [], 'server-error': [] };
  const queue = samples.entries();
  async function client(): Promise<void> {
    for (const [i, sample] of queue) {
      // Shifted every ten, so that the damaged files meet every route.
      const route = ROUTES[(i + Math.floor(i / 10)) % ROUTES.length];
      const [verdict, found] = await judge(url, route, sample);
      verdicts[verdict].push(`${i}: ${sample.name} to ${route.path} gave ${found}`);
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return verdicts;
}

async function probeUntil(load: Promise<unknown>, url: string, pid: number): Promise<Probe[]> {
  const probes: Probe[] = [];
  const isOver = load.then(() => true);
  while (!(await Promise.race([isOver, setTimeout(PROBE_INTERVAL_MS, false)]))) {
    const asked = performance.now();
    const isWell = await fetch(`${url}/health`, { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) })
      .then(async (response) => response.ok && (await response.text()) !== '')
      .catch(() => false);
    probes.push({
      ms: isWell ? performance.now() - asked : null,
      megabytes: residentMegabytes(pid),
    });
  }
  return probes;
}

function scoreAnswers(verdicts: Verdicts, seconds: number): Score[] {
  const none = (name: string, cases: string[]): Score => {
    return { name, value: cases.length, atMost: 0, details: cases.slice(0, 20) };
  };
  const sent = `right answers to ${CLIENTS} clients`;
  return [
    { name: sent, value: verdicts.right.length, atLeast: DOCUMENTS },
    none('wrong answers', verdicts.wrong),
    none('lost answers', verdicts.lost),
    none('answers of 500 and above', verdicts['server-error']),
    { name: 'documents a second, with the clients on the same cores', value: DOCUMENTS / seconds },
  ];
}

function scoreProbes(probes: readonly Probe[]): Score[] {
  const times = probes.flatMap(({ ms }) => ms ?? []);
  const sizes = probes.map(({ megabytes }) => megabytes);
  const fifths = [0, 1, 2, 3, 4].map((n) =>
    median(sizes.slice((n * sizes.length) / 5, ((n + 1) * sizes.length) / 5)),
  );
  return [
    {
      name: `health probes unanswered, of ${probes.length}`,
      value: probes.length - times.length,
      atMost: 0,
    },
    { name: 'median health answer, ms', value: median(times) },
    { name: 'slowest health answer, ms', value: Math.max(...times) },
    { name: 'peak memory of all its processes, MB', value: Math.max(...sizes) },
    {
      name: 'memory in the last fifth of the run, against the middle one',
      value: fifths[4] / fifths[2],
      // A quick run is over before every parser has been loaded.
      atMost: QUICK ? undefined : 1.1,
      details: [`MB by fifth: ${fifths.map(Math.round).join(', ')}`],
    },
  ];
}
