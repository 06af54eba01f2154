import type { Progress } from '@weblode/corpus';
import { throttle } from 'throttle-debounce';
import { bar, formatCount, printable, truncate } from './text.js';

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

  #draw({ phase, done, total, detail }: Progress): void {
    const share =
      total && `${bar(done / total, BAR_WIDTH)} ${formatCount(done)}/${formatCount(total)}`;
    const line = printable([phase, share || formatCount(done), detail].filter(Boolean).join('  '));
    this.#visible = true;
    process.stderr.write(ERASE_LINE + truncate(line, (process.stderr.columns || 80) - 1));
  }
}
