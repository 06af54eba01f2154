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

/** Takes the place of the last notice on that topic. */
export function announce(topic: string, notice: Notice | null): void {
  notices.value = { ...notices.value, [topic]: notice };
}
