// The entry of a process that works on the corpus for the server, one call at a time.
import { type Corpus, openCorpus, type Progress } from '@weblode/corpus';
import { throttle } from 'throttle-debounce';
import { type Call, type FromChild, RUNNABLE, type ToChild } from '../calls.js';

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
  const report = throttle(PROGRESS_INTERVAL_MS, (progress: Progress) => send({ progress }));
  try {
    send({ result: await perform(call, report) });
  } catch (error) {
    const { message = String(error), code, stack } = Object(error);
    send({ error: { message, code, stack } });
  } finally {
    report.cancel();
  }
}

async function perform(
  { name, input, settings: { database, pool } }: Call,
  onProgress: (progress: Progress) => void,
): Promise<unknown> {
  let empty: Corpus | undefined;
  async function open({ create = false } = {}): Promise<Corpus> {
    try {
      opened ??= await openCorpus(database, { create, pool });
      return opened;
    } catch (error) {
      if (create || Object(error).code !== 'missing-database') throw error;
      // Until something is stored, every list is empty.
      empty ??= await openCorpus(':memory:', { create: true });
      return { ...empty, location: 'The corpus' };
    }
  }
  const { run, page = run } = RUNNABLE[name];
  const task = { signal: stop.signal, onProgress };
  try {
    // Problems concern the files that a job was given, and a request can name none.
    return await page(input, { openCorpus: open, task, warn(): void {}, fail(): void {} });
  } finally {
    await empty?.close();
  }
}

async function exit(): Promise<void> {
  stop.abort();
  await answering;
  await opened?.close().catch((): void => {});
  process.exit();
}

process.on('message', (message: ToChild): void => {
  if (message === 'abort') stop.abort();
  else answering = answer(message);
});
process.on('disconnect', (): void => void exit());
// Ctrl-C reaches every process of a terminal, and it is for the server to say when this one ends.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, (): void => {});
if (!process.connected) void exit();
