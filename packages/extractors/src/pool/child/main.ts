// The entry point of a parsing process. It reads one file at a time.
import type { Part } from '@weblode/extract-core';
import { sizeOfPart } from '@weblode/extract-core/internal/hosting';
import { detect, extract, extractParts } from '../../extract.js';
import { type ChildSettings, type Job, type Outcome, toFailure } from '../protocol.js';
import { Parent } from './parent.js';
import { loadPlugins } from './plugins.js';
import { tuneForManyFiles } from './tuning.js';
import { startWatchdog } from './watchdog.js';

const BATCH_SIZE = 64 * 1024;

const { maxMemory, plugins } = JSON.parse(process.argv[2]) as ChildSettings;
let jobCount = 0;
const parent = new Parent((job) => void answer(job));
startWatchdog(maxMemory);
// Ctrl-C reaches the whole process group, and the pool's owner decides what it means.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, (): void => {});
parent.send({ kind: 'ready' });

async function answer(job: Job): Promise<void> {
  if (++jobCount === 2) tuneForManyFiles();
  const parts: Part[] = [];
  try {
    const result = await run(job, parts);
    parent.send({ kind: 'outcome', parts, result, isSpent: isBloated() });
  } catch (error) {
    const failure = toFailure(error);
    // A parser that was cut short may still be running.
    const isSpent = isBloated() || failure.code === 'limit-exceeded' || failure.code === 'crashed';
    parent.send({ kind: 'outcome', parts, failure, isSpent });
  }
}

/** Parts that are not yet sent when it returns or throws are left in `batch`. */
async function run(job: Job, batch: Part[]): Promise<Outcome['result']> {
  const input = job.input ?? parent.stream();
  const options = { ...job.options, ...(await loadPlugins(plugins)) };
  if (job.kind === 'extract') return extract(input, options);
  if (job.kind === 'detect') return detect(input, options);
  let size = 0;
  for await (const part of extractParts(input, options)) {
    batch.push(part);
    size += sizeOfPart(part);
    if (size < BATCH_SIZE) continue;
    size = 0;
    await parent.deliver({ kind: 'parts', parts: batch.splice(0) });
  }
  return undefined;
}

/** WebAssembly never gives memory back, and the next file should not pay for this one. */
function isBloated(): boolean {
  return process.memoryUsage.rss() > maxMemory / 2;
}
