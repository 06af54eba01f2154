import { setImmediate } from 'node:timers/promises';

const LARGEST_GROUP = 64;
/** A response that has arrived takes a turn to be read, and another to end. */
const QUIET_TURNS = 2;
const LONGEST_WAIT_MS = 50;

/**
 * Gathers the jobs that arrive close together, so that they share the cost of one transaction.
 * Gives the function that submits one, and resolves once its transaction has committed.
 */
export function groupCommits<Job, Result>(
  commit: (jobs: Job[]) => Promise<Result[]>,
  isMoreComing = () => false,
): (job: Job) => Promise<Result> {
  const waiters: { job: Job; settle(result: Promise<Result>): void }[] = [];
  let isRunning = false;
  let onJob = (): void => {};

  async function drain(): Promise<void> {
    for (isRunning = true; waiters.length > 0; ) {
      await gather();
      const group = waiters.splice(0, LARGEST_GROUP);
      const committing = commit(group.map(({ job }) => job));
      for (const [place, { settle }] of group.entries())
        settle(committing.then((all) => all[place]));
      await committing.catch((): void => {});
    }
    isRunning = false;
  }

  async function gather(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    let isLate = false;
    await whileArriving();
    while (!isLate && waiters.length < LARGEST_GROUP && isMoreComing()) {
      timer ??= setTimeout(() => {
        isLate = true;
        onJob();
      }, LONGEST_WAIT_MS);
      await new Promise<void>((resolve) => (onJob = resolve));
      await whileArriving();
    }
    clearTimeout(timer);
  }

  /** Waits only while the event loop keeps bringing jobs, so an idle process does not wait at all. */
  async function whileArriving(): Promise<void> {
    for (let quietTurns = 0; quietTurns < QUIET_TURNS && waiters.length < LARGEST_GROUP; ) {
      const count = waiters.length;
      await setImmediate();
      quietTurns = waiters.length > count ? 0 : quietTurns + 1;
    }
  }

  return (job) =>
    new Promise((settle) => {
      waiters.push({ job, settle });
      onJob();
      if (!isRunning) void drain();
    });
}
