import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const WEBLODE = fileURLToPath(new URL('../../../apps/cli/dist/weblode.js', import.meta.url));

const SAMPLE_MS = 50;
const TICKS_A_SECOND = 100;

export interface Measurement {
  /** User and system time, with that of its descendants. */
  cpuSeconds: number;
  wallSeconds: number;
  /** The most that the process and its descendants held in memory at once. */
  peakMegabytes: number;
  stdout: string;
}

export interface MeasureOptions extends Pick<SpawnOptions, 'cwd' | 'env'> {
  /** For output too large to keep. */
  discardOutput?: boolean;
  /** Default `[0]`. */
  exitCodes?: number[];
}

/** Runs a program to its end. Measure one at a time: CPU is read from this process's own account. */
export async function measure(
  command: string,
  args: readonly string[],
  { discardOutput, exitCodes = [0], ...options }: MeasureOptions = {},
): Promise<Measurement> {
  const cpuBefore = cpuOfEndedChildren();
  const started = performance.now();
  const stdout = discardOutput ? 'ignore' : 'pipe';
  const child = spawn(command, args, { ...options, stdio: ['ignore', stdout, 'pipe'] });
  let peakKilobytes = 0;
  // A browser does not wait for all of its processes, so their time reaches no parent's account.
  const ticksSeen = new Map<number, number>();
  const sampler = setInterval(() => {
    if (!child.pid) return;
    const family = withDescendants(child.pid);
    peakKilobytes = Math.max(peakKilobytes, sampleKilobytes(family));
    for (const pid of family)
      ticksSeen.set(pid, sum(ticksOf(pid).slice(0, 2)) || (ticksSeen.get(pid) ?? 0));
  }, SAMPLE_MS);

  const [[code], output, errors] = await Promise.all([
    once(child, 'close'),
    child.stdout ? text(child.stdout) : '',
    child.stderr ? text(child.stderr) : '',
  ]).finally(() => clearInterval(sampler));
  if (!exitCodes.includes(code)) {
    throw new Error(`${command} ${args[0]} exited with ${code}:\n${errors.slice(-2000)}`);
  }
  return {
    cpuSeconds: Math.max(
      cpuOfEndedChildren() - cpuBefore,
      sum([...ticksSeen.values()]) / TICKS_A_SECOND,
    ),
    wallSeconds: (performance.now() - started) / 1000,
    peakMegabytes: peakKilobytes / 1024,
    stdout: output,
  };
}

/** What a running process and its descendants have used so far, and hold in memory now. */
export function usageOf(pid: number): { cpuSeconds: number; megabytes: number } {
  const family = withDescendants(pid);
  const cpuSeconds = sum(family.flatMap(ticksOf)) / TICKS_A_SECOND;
  return { cpuSeconds, megabytes: sampleKilobytes(family) / 1024 };
}

/** User and system time: its own, then that of the children that it has waited for. */
function ticksOf(pid: number): number[] {
  const stat = readProc(`${pid}/stat`);
  return stat.slice(stat.lastIndexOf(')')).split(' ').slice(12, 16).map(Number);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function cpuOfEndedChildren(): number {
  const stat = readFileSync('/proc/self/stat', 'utf8');
  const [user, system] = stat.slice(stat.lastIndexOf(')')).split(' ').slice(14, 16);
  return (Number(user) + Number(system)) / TICKS_A_SECOND;
}

/** Each process's own high-water mark covers a peak that falls between two samples. */
function sampleKilobytes(family: readonly number[]): number {
  const statuses = family.map((each) => readProc(`${each}/status`));
  const resident = statuses.reduce((sum, status) => sum + field(status, 'VmRSS'), 0);
  return Math.max(resident, ...statuses.map((status) => field(status, 'VmHWM')));
}

/** What a running process and its descendants hold in memory now. */
export function residentMegabytes(pid: number): number {
  const sizes = withDescendants(pid).map((each) => field(readProc(`${each}/status`), 'VmRSS'));
  return sizes.reduce((sum, size) => sum + size, 0) / 1024;
}

function withDescendants(root: number): number[] {
  const family = [root];
  for (const pid of readdirSync('/proc').map(Number)) {
    if (!(pid > root)) continue;
    const stat = readProc(`${pid}/stat`);
    const parent = Number(stat.slice(stat.lastIndexOf(')')).split(' ')[2]);
    if (family.includes(parent)) family.push(pid);
  }
  return family;
}

function field(status: string, name: string): number {
  return Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1] ?? 0);
}

/** Empty if the process has just ended. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}
