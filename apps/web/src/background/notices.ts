import { useSyncExternalStore } from 'react';
import { refreshAll } from '../api/queries.js';
import { type Answers, analyse, type Input, type Progress, type Route } from '../api/request.js';
import { addressOf } from '../navigation/address.js';

/** A value that lasts as long as the page, whichever view is on show. */
export class Shared<Value> {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}

export function useShared<Value>(shared: Shared<Value>): Value {
  return useSyncExternalStore(shared.subscribe, () => shared.value);
}

/** News that is shown over every view. */
export interface Notice {
  text: string;
  /** The work is under way, and closing the page would stop it. */
  progress?: Pick<Progress, 'done' | 'total'>;
  isFailure?: boolean;
  /** The view that has the particulars. */
  href?: string;
  undo?(): void;
}

export const notices = new Shared<Record<string, Notice | null>>({});

const GOOD_NEWS_MS = 30_000;

/** Takes the place of the last notice on that topic. One that calls for nothing goes by itself. */
export function announce(topic: string, notice: Notice | null): void {
  notices.value = { ...notices.value, [topic]: notice };
  if (!notice || notice.progress || notice.isFailure || notice.undo) return;
  setTimeout(() => notices.value[topic] === notice && announce(topic, null), GOOD_NEWS_MS);
}

interface Description<Answer> {
  /** Such as `Sorting`. */
  doing: string;
  /** The view that shows the answer. */
  view: string;
  summarize(answer: Answer): string;
}

/** Long work that changes the corpus. It goes on, and keeps its answer, when the user moves away. */
export function createTask<At extends Route>(
  at: At,
  { doing, view, summarize }: Description<Answers[At]>,
) {
  const state = new Shared<{ isRunning: boolean; answer?: Answers[At] }>({ isRunning: false });
  const href = addressOf(view);
  const report = (progress: Notice['progress']): void =>
    announce(at, { text: `${doing}…`, progress });

  /** Gives nothing if it fails, which a notice tells, or if it is running already. */
  async function start(input: Input<At>): Promise<Answers[At] | undefined> {
    if (state.value.isRunning) return undefined;
    state.value = { ...state.value, isRunning: true };
    report({ done: 0 });
    const answer = await analyse(at, input, report).catch(({ message }: Error) => {
      announce(at, { text: `${doing} failed. ${message}`, isFailure: true, href });
      return undefined;
    });
    await refreshAll();
    if (answer) announce(at, { text: summarize(answer), href });
    state.value = { isRunning: false, answer: answer ?? state.value.answer };
    return answer;
  }
  return { state, start };
}

interface Change {
  /** What was done, as a sentence. */
  text: string;
  revert(): Promise<unknown>;
}

const changes: Change[] = [];
let isUndoing = false;

export function offerUndo(change: Change): void {
  changes.push(change);
  announce('undo', { text: change.text, undo });
}

/** For a change that cannot be undone, and that would make earlier ones mean something else. */
export function forgetChanges(text: string): void {
  changes.length = 0;
  announce('undo', { text });
}

/** Takes back the latest change, and then offers the one before. */
async function undo(): Promise<void> {
  const change = changes.at(-1);
  if (!change || isUndoing) return;
  isUndoing = true;
  try {
    await change.revert();
    changes.splice(changes.indexOf(change), 1);
    const earlier = changes.at(-1);
    announce(
      'undo',
      earlier ? { text: `Undone. Before that: ${earlier.text}`, undo } : { text: 'Undone.' },
    );
  } catch (error) {
    announce('undo', { text: `Not undone. ${(error as Error).message}`, isFailure: true, undo });
  }
  isUndoing = false;
  await refreshAll();
}
