import { refreshAll } from '../api/cache.js';
import { analyse } from '../api/queries.js';
import type { Progress } from '../api/types.js';
import { Shared } from './shared.js';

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
  /** A route of long work. */
  path: string;
  /** Such as `Sorting`. */
  doing: string;
  href: string;
  summarize(answer: Answer): string;
}

/** Long work that changes the corpus. It goes on, and keeps its answer, when the user moves away. */
export class Task<Answer> extends Shared<{ isRunning: boolean; answer?: Answer }> {
  readonly #description: Description<Answer>;

  constructor(description: Description<Answer>) {
    super({ isRunning: false });
    this.#description = description;
  }

  /** Gives nothing if it fails, which a notice tells, or if it is running already. */
  async start(body: object): Promise<Answer | undefined> {
    if (this.value.isRunning) return undefined;
    const { path, doing, href, summarize } = this.#description;
    const report = (progress: Pick<Progress, 'done' | 'total'>): void =>
      announce(path, { text: `${doing}…`, progress });
    this.value = { ...this.value, isRunning: true };
    report({ done: 0 });
    const answer = await analyse<Answer>(path, body, report).catch(({ message }: Error) => {
      announce(path, { text: `${doing} failed. ${message}`, isFailure: true, href });
      return undefined;
    });
    await refreshAll();
    if (answer) announce(path, { text: summarize(answer), href });
    this.value = { isRunning: false, answer: answer ?? this.value.answer };
    return answer;
  }
}
