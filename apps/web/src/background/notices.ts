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
