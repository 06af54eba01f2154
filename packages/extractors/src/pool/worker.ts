import type { ChildProcess } from 'node:child_process';
import { ExtractError, limitExceeded } from '@weblode/extract-core';
import type { Call } from './call.js';
import { keepOwnerAlive, takeChild } from './fork-child.js';
import {
  type ChildSettings,
  type FromChild,
  OUT_OF_MEMORY,
  type Outcome,
  type ToChild,
} from './protocol.js';

/** A child times itself and reports which file ran out. It is killed only if it fails to. */
const GRACE_MILLISECONDS = 500;
/** A job that takes this long gives up those behind it, for other children to do. */
const SLOW_MILLISECONDS = 2000;
const IDLE_MILLISECONDS = 60_000;
const LONGEST_TIMER = 2 ** 31 - 1;
/** What a child may have in hand: enough to stay busy while its owner commits a batch. */
const BACKLOG = { jobs: 32, briefJobs: 256, bytes: 2 * 2 ** 20 };
/** A failure to send means that the child is dying, and its exit tells why. */
const IGNORE_FAILURE = (): void => {};
const KEPT_ERROR_LENGTH = 16 * 1024;

interface Assignment {
  readonly call: Call;
  /** False once it is taken back. It keeps its place until the child has answered for it. */
  isWanted: boolean;
  timeLeft: number;
}

/**
 * A child and the jobs that it has been sent. It works on the first, so that is the one to be
 * timed, and the only one to fail if the child dies. Only among brief jobs may it have got further
 * without a word: if it dies or stalls there, they are all done again one by one.
 */
export class Worker {
  /** Settles when the child is gone, with the error for a file that it was reading. */
  readonly ended: Promise<ExtractError>;
  readonly #child: ChildProcess;
  readonly #onChange: (returned: Call[]) => void;
  #assignments: Assignment[] = [];
  #bytes = 0;
  #briefCount = 0;
  readonly #unsent: ToChild[] = [];
  #isReady = false;
  #isSlow = false;
  #clock: { readonly since: number; readonly timer: NodeJS.Timeout } | null = null;
  /** Until the first job counts as slow or, with no job, until the child is let go. */
  #patience: NodeJS.Timeout | undefined;

  /** `onChange` hears that there may be room for more, and gets the calls that must go elsewhere. */
  constructor(settings: ChildSettings, onChange: (returned: Call[]) => void) {
    this.#onChange = onChange;
    this.#child = takeChild(settings).on('message', (sent: FromChild[]) => this.#receive(sent));
    this.ended = endOf(this.#child, settings);
    void this.ended.then((error): void => this.end(error));
  }

  get isAlive(): boolean {
    return !this.#child.killed && (this.#child.exitCode ?? this.#child.signalCode) === null;
  }

  get calls(): Call[] {
    return this.#assignments.filter(({ isWanted }) => isWanted).map(({ call }) => call);
  }

  get isIdle(): boolean {
    return this.#assignments.length === 0;
  }

  /**
   * Whether the jobs here are quick enough for a call to wait behind. It never goes behind a later
   * call, whose caller may be waiting for this one before it reads on.
   */
  isQuickFor({ job, size }: Call): boolean {
    const last = this.#assignments.at(-1)?.call;
    if (this.#isSlow || (last && last.job.id >= job.id)) return false;
    return Math.max(size, last?.size ?? 0) <= BACKLOG.bytes;
  }

  hasRoomFor({ job, size }: Call): boolean {
    const { length } = this.#assignments;
    const isFew = job.isBrief || length - this.#briefCount < BACKLOG.jobs;
    return isFew && length < BACKLOG.briefJobs && this.#bytes + size <= BACKLOG.bytes;
  }

  assign(call: Call): void {
    if (!call.job.isBrief) this.#send(call.job);
    else if (this.#unsent.push(call.job) === 1) setImmediate(() => this.#sendBriefJobs());
    const timeLeft = call.limits.timeout + GRACE_MILLISECONDS;
    this.#bytes += call.size;
    this.#briefCount += Number(call.job.isBrief);
    if (this.#assignments.push({ call, isWanted: true, timeLeft }) === 1) this.#beginNext();
  }

  /** Takes a call back, if it is here. A child that is left midway is killed. */
  withdraw(call: Call): void {
    const assignment = this.#assignments.find((it) => it.call === call && it.isWanted);
    if (!assignment) return;
    assignment.isWanted = false;
    if (assignment === this.#assignments[0]) this.end();
    else this.#send({ kind: 'cancel', id: call.job.id });
  }

  /** Kills the child. The job that it was doing fails with `error`, and the others are returned. */
  end(error?: unknown): void {
    this.#stopClock();
    clearTimeout(this.#patience);
    keepOwnerAlive(this.#child, true);
    this.#child.kill('SIGKILL');
    const isUnclear = this.#mayBeAhead;
    const first = error === undefined || isUnclear ? undefined : this.#assignments.shift();
    if (first?.isWanted) first.call.reply({ error });
    const returned = this.calls;
    for (const { job } of returned) job.isBrief = false;
    this.#assignments = [];
    this.#onChange(returned);
  }

  get #mayBeAhead(): boolean {
    const [first, second] = this.#assignments;
    return second?.call.job.isBrief && first.call.job.isBrief;
  }

  #send(message: ToChild): void {
    this.#sendBriefJobs();
    this.#child.send?.([message], IGNORE_FAILURE);
  }

  #sendBriefJobs(): void {
    try {
      if (this.#unsent.length > 0) this.#child.send?.(this.#unsent.splice(0), IGNORE_FAILURE);
    } catch {
      // Sent one by one, they will show which cannot be.
      this.end();
    }
  }

  #receive(messages: FromChild[]): void {
    for (const message of messages) {
      if (this.#assignments.length === 0) return;
      if (message.kind === 'outcome') this.#finish(message);
    }
    const last = messages[messages.length - 1];
    if (last.kind === 'outcome' && last.isSpent) {
      this.end();
      return;
    }
    this.#isReady = true;
    const hasMovedOn = messages[0].kind === 'outcome' || messages[0].kind === 'ready';
    if (hasMovedOn) this.#beginNext();
    const [first] = this.#assignments;
    if (last.kind === 'need-chunk') void this.#feed(first);
    else if (last.kind === 'piece' && first.isWanted) this.#pass(first, last.piece);
    else if (last.kind === 'piece') this.end();
    if (hasMovedOn) this.#onChange([]);
  }

  #finish({ result, failure }: Outcome): void {
    this.#stopClock();
    const { call, isWanted } = this.#assignments.shift() as Assignment;
    this.#bytes = this.#assignments.length === 0 ? 0 : this.#bytes - call.size;
    this.#briefCount -= Number(call.job.isBrief);
    if (!isWanted) return;
    call.isAnswered = true;
    if (failure) {
      const { code, message, mime } = failure;
      call.reply({ error: Object.assign(new ExtractError(code, message), { mime }) });
    } else call.reply({ result });
  }

  /** The clock runs only while we wait for the child, and not while our caller is slow. */
  #pass(assignment: Assignment, piece: unknown): void {
    this.#stopClock();
    keepOwnerAlive(this.#child, false);
    const onTaken = (): void => {
      if (assignment !== this.#assignments[0]) return;
      this.#send({ kind: 'more' });
      keepOwnerAlive(this.#child, true);
      this.#startClock(assignment);
    };
    assignment.call.reply({ piece, onTaken });
  }

  /** The stream may answer late, when the child has moved on to another file. */
  async #feed(assignment: Assignment): Promise<void> {
    try {
      const { done, value } = await assignment.call.chunks.next();
      if (assignment !== this.#assignments[0]) return;
      this.#send({ kind: 'chunk', chunk: done ? null : value });
    } catch (error) {
      if (assignment === this.#assignments[0]) this.end(error);
    }
  }

  #beginNext(): void {
    const [first] = this.#assignments;
    this.#isSlow = false;
    keepOwnerAlive(this.#child, first !== undefined);
    clearTimeout(this.#patience);
    if (!first) this.#patience = setTimeout(() => this.end(), IDLE_MILLISECONDS).unref();
    else if (this.#isReady) {
      this.#patience = this.#unlessAnswered(SLOW_MILLISECONDS, () =>
        this.#mayBeAhead ? this.end() : this.#shedBacklog(),
      );
      this.#startClock(first);
    }
  }

  #shedBacklog(): void {
    this.#isSlow = true;
    const behind = this.calls.filter((call) => call !== this.#assignments[0].call);
    for (const call of behind) this.withdraw(call);
    this.#onChange(behind);
  }

  #startClock({ call, timeLeft }: Assignment): void {
    const timer = this.#unlessAnswered(timeLeft, () => {
      if (this.#clock?.timer === timer) this.end(limitExceeded('timeout', call.limits));
    });
    this.#clock = { since: performance.now(), timer };
  }

  #stopClock(): void {
    if (!this.#clock) return;
    clearTimeout(this.#clock.timer);
    this.#assignments[0].timeLeft -= performance.now() - this.#clock.since;
    this.#clock = null;
  }

  /** If this thread was busy meanwhile, the answer may be here unread, so messages go first. */
  #unlessAnswered(milliseconds: number, act: () => void): NodeJS.Timeout {
    const [first] = this.#assignments;
    const look = (): void => void setImmediate(() => first === this.#assignments[0] && act());
    return setTimeout(look, Math.min(Math.max(milliseconds, 1), LONGEST_TIMER)).unref();
  }
}

function endOf(child: ChildProcess, { maxMemory }: ChildSettings): Promise<ExtractError> {
  let errorOutput = '';
  child.stderr?.on('data', (chunk: Buffer): void => {
    errorOutput = (errorOutput + chunk).slice(-KEPT_ERROR_LENGTH);
  });
  const crashed = (cause: string): ExtractError =>
    new ExtractError('crashed', `The process that was reading the file died (${cause}).`);
  const excess = `The file needs more than ${maxMemory} bytes of memory to read. Raise maxMemory if you trust it.`;
  return new Promise((resolve) => {
    child.on('error', (error): void => resolve(crashed(error.message)));
    child.on('close', (code, signal): void => {
      if (errorOutput.includes(OUT_OF_MEMORY)) resolve(new ExtractError('limit-exceeded', excess));
      else
        resolve(crashed(/^\w*Error\b.*/m.exec(errorOutput)?.[0] ?? signal ?? `exit code ${code}`));
    });
  });
}
