import type { Progress } from '@weblode/corpus';
import { throttle } from 'throttle-debounce';
import { bar, formatCount, printable } from './text.js';
import { truncate } from './width.js';

const REDRAW_MS = 100;
const BAR_WIDTH = 20;
const ERASE_LINE = '\r\x1b[K';

/** One line on stderr, which must be a terminal. */
export class ProgressBar {
  readonly show = throttle(REDRAW_MS, (progress: Progress): void => this.#draw(progress));
  #visible = false;

  clear(): void {
    this.show.cancel({ upcomingOnly: true });
    if (this.#visible) process.stderr.write(ERASE_LINE);
    this.#visible = false;
  }

  #draw(progress: Progress): void {
    this.#visible = true;
    const line = truncate(describeProgress(progress), (process.stderr.columns || 80) - 1);
    process.stderr.write(ERASE_LINE + line);
  }
}

export function describeProgress({ phase, done, total, detail }: Progress): string {
  const amount = total
    ? `${bar(done / total, BAR_WIDTH)} ${formatCount(done)}/${formatCount(total)}`
    : formatCount(done);
  return printable([phase, amount, detail].filter(Boolean).join('  '));
}
