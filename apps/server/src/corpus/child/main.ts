// The entry of a process that works on the corpus for the server, one call at a time.
import { type Corpus, openCorpus, type Progress } from '@weblode/corpus';
import { Throttle } from '@weblode/corpus/internal';
import { OPERATIONS } from '../operations.js';
import type { Call, FromChild, ToChild } from '../protocol.js';

const PROGRESS_INTERVAL_MS = 100;

let opened: Corpus | undefined;
let stop = new AbortController();
let answering: Promise<void> = Promise.resolve();

function send(message: FromChild): void {
  if (process.connected) process.send?.(message, (): void => {});
}

async function answer(call: Call): Promise<void> {
  stop = new AbortController();
  // Each call has its own, so that its first report never waits for those of the call before.
  const reports = new Throttle<Progress>(
    (progress): void => send({ kind: 'progress', progress }),
    PROGRESS_INTERVAL_MS,
  );
  try {
    send({ kind: 'result', result: await perform(call, (progress) => reports.push(progress)) });
  } catch (error) {
    const { message = String(error), code, stack } = Object(error);
    send({ kind: 'failure', error: { message, code, stack } });
  } finally {
    reports.cancel();
  }
}

async function perform(
  { operation, input, create, settings }: Call,
  onProgress: (progress: Progress) => void,
): Promise<unknown> {
  const run = OPERATIONS[operation] as (corpus: Corpus, input: object) => unknown;
  const task = { ...input, signal: stop.signal, onProgress };
  try {
    opened ??= await openCorpus(settings.database, { create, pool: settings.pool });
  } catch (error) {
    if (create || Object(error).code !== 'missing-database') throw error;
    await using empty = await openCorpus(':memory:', { create: true });
    return await run({ ...empty, location: 'The corpus' }, task);
  }
  return run(opened, task);
}

async function exit(): Promise<void> {
  stop.abort();
  await answering;
  await opened?.close().catch((): void => {});
  process.exit();
}

process.on('message', (message: ToChild): void => {
  if (message.kind === 'abort') stop.abort();
  else answering = answer(message);
});
process.on('disconnect', (): void => void exit());
// Ctrl-C reaches every process of a terminal, and it is for the server to say when this one ends.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, (): void => {});
if (!process.connected) void exit();
