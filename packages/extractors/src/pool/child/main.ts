// The entry point of a parsing process. It does its jobs one at a time, in the order that they came.

import { channel } from 'node:diagnostics_channel';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ExtractError } from '@weblode/extract-core';
import { readAtOnce } from '../../input.js';
import type { CallOptions, ChildSettings, FromChild, Job, Outcome, ToChild } from '../protocol.js';
import { loadPlugins, loadTask, type Plugin } from './tasks.js';
import { startWatchdog } from './watchdog.js';

const LONGEST_HOLD_MILLISECONDS = 25;
/** After such a file an idle child would keep its grown heap, just as its owner needs memory to store it. */
const PIECES_OF_HUGE_FILE = 100;

const { maxMemory, plugins } = JSON.parse(process.argv[2]) as ChildSettings;
/** Hears of each answer before it goes, after which this process may be killed. */
const answers = channel('weblode.parsing.answer');
/** The first is under way. */
const jobs: Job[] = [];
const cancelled = new WeakSet<Job>();
const unsent: FromChild[] = [];
const askers = new Map<ToChild['kind'], (answer: ToChild) => void>();
let sentAt = 0;
let loadedPlugins: Promise<Plugin> | undefined;
let weighedAt = 0;

process.on('message', (messages: ToChild[]): void => {
  for (const message of messages) {
    if (message.kind === 'job') take(message);
    else if (message.kind === 'cancel') {
      for (const job of jobs) if (job.id === message.id) cancelled.add(job);
    } else askers.get(message.kind)?.(message);
  }
});
startWatchdog(maxMemory);
// Ctrl-C reaches the whole process group, and the pool's owner decides what it means.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, (): void => {});
void send({ kind: 'ready' });

function take(job: Job): void {
  if (jobs.push(job) === 1) void work();
}

async function work(): Promise<void> {
  for (; jobs.length > 0; jobs.shift()) await answer(jobs[0]);
}

async function answer(job: Job): Promise<void> {
  const outcome = cancelled.has(job) ? {} : await run(job).catch(failed);
  const isSpent = outcome.isSpent || isBloated(job);
  const message = { kind: 'outcome', ...outcome, isSpent } as const;
  answers.publish(message);
  const mayGoAhead = job.isBrief && jobs[1]?.isBrief && !isSpent;
  // The next job waits until this has left, or its crash would be laid to this one.
  if (!mayGoAhead) await send(message);
  else if (performance.now() - sentAt < LONGEST_HOLD_MILLISECONDS) unsent.push(message);
  // An owner that is busy with a commit takes nothing, and the work need not stop for that.
  else await Promise.race([send(message), nextTurn()]);
  if (isSpent) await new Promise(() => {});
}

async function run(job: Job): Promise<Omit<Outcome, 'kind'>> {
  const { task, options, input: given, isBrief } = job;
  const isLimited = (options as CallOptions).limits?.maxHeldBytes !== undefined;
  const input = (isBrief && !isLimited && typeof given === 'string' && readAtOnce(given)) || given;
  loadedPlugins ??= loadPlugins(plugins);
  const doing = (await loadTask(task))(input ?? stream(), { ...options, ...(await loadedPlugins) });
  if (doing instanceof Promise) return { result: await doing };
  for (let pieces = 0; ; pieces++) {
    const { done, value } = await doing.next();
    if (done) return { result: value, isSpent: pieces >= PIECES_OF_HUGE_FILE && jobs.length === 1 };
    await ask({ kind: 'piece', piece: value }, 'more');
  }
}

function failed(error: unknown): Omit<Outcome, 'kind'> {
  const { code, message, mime } =
    error instanceof ExtractError
      ? error
      : new ExtractError('crashed', `The parsing process failed: ${error}`);
  // A parser that was cut short may still be running.
  const isSpent = code === 'limit-exceeded' || code === 'crashed';
  return { failure: { code, message, mime }, isSpent };
}

/** WebAssembly never gives memory back, and the next file should not pay for this one. */
function isBloated({ isBrief }: Job): boolean {
  // Asking costs more than a short text does to read.
  if (performance.now() - weighedAt < (isBrief ? 250 : 20)) return false;
  weighedAt = performance.now();
  return process.memoryUsage.rss() > maxMemory / 2;
}

/** The stream that the caller gave the pool. */
async function* stream(): AsyncGenerator<Uint8Array> {
  for (;;) {
    const { chunk } = await ask({ kind: 'need-chunk' }, 'chunk');
    if (!chunk) return;
    yield chunk;
  }
}

function send(message: FromChild): Promise<void> {
  const messages = [...unsent.splice(0), message];
  sentAt = performance.now();
  return new Promise((resolve) => process.send?.(messages, () => resolve()));
}

/** A parser may be waiting for a chunk while its last piece waits to be taken. */
function ask<Kind extends ToChild['kind']>(
  question: FromChild,
  kind: Kind,
): Promise<Extract<ToChild, { kind: Kind }>> {
  return new Promise((resolve, reject) => {
    askers.set(kind, resolve as (answer: ToChild) => void);
    send(question).catch(reject);
  });
}
