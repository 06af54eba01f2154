import { hostname } from 'node:os';
import {
  DelayedError,
  type Job,
  Queue,
  SchemaMigrationRequiredError,
  SchemaVersionMismatchError,
  Worker,
} from 'bullmq';
import { ClusterError } from '../errors.js';
import { jobIdOf, type Rescheduling, type Task } from '../run.js';
import type { Backend } from './backend.js';

export interface WorkerStatus {
  /** Its machine's name and its process id. */
  name: string;
  /** The hosts that it is fetching from at this moment. */
  hosts: string[];
}

const JOBS_A_STATEMENT = 1000;
const RECONNECT_DELAY_MS = 1000;
const STALL_CHECKS_A_LOCK = 3;
// The frontier is the record of what is to be done, so a job that has ended is worth nothing.
const JOB_OPTIONS = { removeOnComplete: true, removeOnFail: true };

export interface ConsumerOptions {
  readonly concurrency: number;
  readonly lockDuration: number;
  runTask(task: Task): Promise<Rescheduling>;
  onError(error: Error): void;
}

/** The BullMQ queue. Its failures are `ClusterError`s. */
export class JobQueue implements AsyncDisposable {
  readonly backend: Backend;
  readonly #queue: Queue<Task>;

  private constructor(backend: Backend, skipMetasUpdate: boolean) {
    const options = { connection: backend.producer, skipMetasUpdate };
    this.backend = backend;
    this.#queue = new Queue(backend.queueName, options, backend.factory as never);
    // A lost connection also fails its next command; unheard, the event would be printed.
    this.#queue.on('error', () => {});
  }

  /** Null if the backend was not to be migrated and has no queue yet. */
  static async open(backend: Backend, { readOnly = false } = {}): Promise<JobQueue | null> {
    const opened = new JobQueue(backend, readOnly);
    try {
      await reachable(opened.#queue);
      return opened;
    } catch (error) {
      await opened[Symbol.asyncDispose]();
      if (error instanceof SchemaMigrationRequiredError) return null;
      throw explain(error, backend);
    }
  }

  /** Adds the jobs that are not there already. */
  async add(tasks: readonly Task[]): Promise<void> {
    for (let start = 0; start < tasks.length; start += JOBS_A_STATEMENT) {
      const jobs = tasks.slice(start, start + JOBS_A_STATEMENT).map((data) => ({
        name: data.host === undefined ? 'crawl' : 'host',
        data,
        opts: { ...JOB_OPTIONS, jobId: jobIdOf(data) },
      }));
      await this.#explained(this.#queue.addBulk(jobs));
    }
  }

  /** Those that seem to have no job. One whose job is just changing its state may be among them. */
  async missing(tasks: readonly Task[]): Promise<Task[]> {
    const held = new Set(
      await this.#explained(this.#queue.getRanges(['waiting', 'delayed', 'active'], 0, -1)),
    );
    return tasks.filter((task) => !held.has(jobIdOf(task)));
  }

  /** The task as its job has it now, if it has one. */
  async find(task: Task): Promise<Task | undefined> {
    return (await this.#explained(this.#queue.getJob(jobIdOf(task))))?.data;
  }

  async workers(): Promise<WorkerStatus[]> {
    const clients = await this.#explained(this.#queue.getWorkers());
    const active = await this.#explained(this.#queue.getActive());
    const names = new Set(clients.flatMap(({ rawname = '' }) => rawname.split(':w:').slice(1)));
    return [...names].sort().map((name) => ({
      name,
      hosts: active.flatMap((job) => (job?.processedBy === name && job.data.host) || []).sort(),
    }));
  }

  /** Takes jobs until it is disposed of. BullMQ renews their locks, and recovers those that lapse. */
  consume({ runTask, onError, ...limits }: ConsumerOptions): AsyncDisposable & { name: string } {
    const { backend } = this;
    // It becomes part of a connection's name, which has room for few characters and no spaces.
    const machine = hostname().replace(/[^\w.-]/g, '');
    const name = `${machine.slice(0, 40)}/${process.pid}`;
    async function work(job: Job<Task>, token?: string): Promise<void> {
      const next = await runTask(job.data);
      if (!next) return;
      const { after, quota = job.data.quota } = next;
      if (quota !== job.data.quota) await job.updateData({ ...job.data, quota });
      await job.moveToDelayed(Date.now() + Math.ceil(after), token);
      throw new DelayedError();
    }
    const options = {
      name,
      ...limits,
      connection: backend.consumer,
      stalledInterval: Math.ceil(limits.lockDuration / STALL_CHECKS_A_LOCK),
      // A job lasts as long as its host has URLs, and may outlive any number of workers.
      maxStalledCount: 2 ** 30,
      runRetryDelay: RECONNECT_DELAY_MS,
    };
    const worker = new Worker<Task>(backend.queueName, work, options, backend.factory as never);
    worker.on('error', (error) => {
      // A lapsed lock is what recovery looks like: another worker has the job.
      if (!/\block\b/i.test(error.message)) onError(explain(error, backend));
    });
    const close = async (): Promise<void> => {
      // A graceful close would wait for ever for a Redis server that is away.
      const [{ status }] = await Promise.allSettled([this.#queue.isPaused()]);
      await worker.close(status === 'rejected');
    };
    return { name, [Symbol.asyncDispose]: close };
  }

  [Symbol.asyncDispose](): Promise<void> {
    // Forced, since a Redis client that cannot say goodbye would go on trying to connect.
    return this.#queue.getBackend().close(true);
  }

  #explained<Result>(command: Promise<Result>): Promise<Result> {
    return command.catch((error) => Promise.reject(explain(error, this.backend)));
  }
}

/** A Redis client would try for ever, so its first error is taken as the answer. */
function reachable(queue: Queue<Task>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    queue.once('error', reject).waitUntilReady().then(resolve, reject);
  });
}

/** The cause is not kept: that of a refused login holds the command, password and all. */
function explain(error: unknown, { location }: Backend): ClusterError {
  if (error instanceof SchemaVersionMismatchError) {
    return new ClusterError(
      'newer-format',
      `The queue in ${location} was set up by a later release. Upgrade Weblode to use it.`,
    );
  }
  const { message, code } = error as NodeJS.ErrnoException;
  const cause = (message || String(code)).replace(/\.$/, '');
  return new ClusterError('unreachable-queue', `Cannot use the queue at ${location}: ${cause}.`);
}
