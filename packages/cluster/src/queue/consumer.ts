import { hostname } from 'node:os';
import { DelayedError, type Job, Worker } from 'bullmq';
import { explain, type JobQueue } from './job-queue.js';
import type { Rescheduling, Task } from './tasks.js';

const RECONNECT_DELAY_MS = 1000;
const STALL_CHECKS_A_LOCK = 3;

export interface ConsumerOptions {
  readonly concurrency: number;
  readonly lockDuration: number;
  runTask(task: Task): Promise<Rescheduling>;
  onError(error: Error): void;
}

export interface Consumer extends AsyncDisposable {
  readonly name: string;
}

/** Takes jobs until it is disposed of. BullMQ renews their locks, and recovers those that lapse. */
export function startConsumer(queue: JobQueue, options: ConsumerOptions): Consumer {
  const { backend } = queue;
  const { concurrency, lockDuration, runTask, onError } = options;
  // It becomes part of a connection's name, which has room for few characters and no spaces.
  const name = `${hostname()
    .replace(/[^\w.-]/g, '')
    .slice(0, 40)}/${process.pid}`;
  const worker = new Worker<Task>(
    backend.queueName,
    async (job, token) => reschedule(job, token, await runTask(job.data)),
    {
      ...{ name, concurrency, lockDuration, connection: backend.consumer },
      stalledInterval: Math.ceil(lockDuration / STALL_CHECKS_A_LOCK),
      // A job lasts as long as its host has URLs, and may outlive any number of workers.
      maxStalledCount: 2 ** 30,
      runRetryDelay: RECONNECT_DELAY_MS,
    },
    backend.factory as never,
  );
  worker.on('error', (error) => {
    // A lapsed lock is what recovery looks like: another worker has the job.
    if (!/\block\b/i.test(error.message)) onError(explain(error, backend));
  });
  // A graceful close would wait for ever for a Redis server that is away.
  const close = async (): Promise<void> => worker.close(!(await queue.answers()));
  return { name, [Symbol.asyncDispose]: close };
}

async function reschedule(
  job: Job<Task>,
  token: string | undefined,
  next: Rescheduling,
): Promise<void> {
  if (!next) return;
  const { after, quota = job.data.quota } = next;
  if (quota !== job.data.quota) await job.updateData({ ...job.data, quota });
  await job.moveToDelayed(Date.now() + Math.ceil(after), token);
  throw new DelayedError();
}
