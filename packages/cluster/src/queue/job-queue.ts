import { Queue, SchemaMigrationRequiredError, SchemaVersionMismatchError } from 'bullmq';
import { ClusterError } from '../errors.js';
import type { Backend } from './backend.js';
import { jobIdOf, type Task } from './tasks.js';

export interface WorkerStatus {
  /** Its machine's name and its process id. */
  name: string;
  /** The hosts that it is fetching from at this moment. */
  hosts: string[];
}

const JOBS_A_STATEMENT = 1000;
// The frontier is the record of what is to be done, so a job that has ended is worth nothing.
const JOB_OPTIONS = { removeOnComplete: true, removeOnFail: true };

/** The producer's side of the BullMQ queue. Its failures are `ClusterError`s. */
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

  answers(): Promise<boolean> {
    return this.#queue.isPaused().then(
      () => true,
      () => false,
    );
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
export function explain(error: unknown, { location }: Backend): ClusterError {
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
