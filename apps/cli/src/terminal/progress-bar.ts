import type { Progress } from '@weblode/corpus';
import { bar, formatCount, printable } from './text.js';
import { truncate } from './width.js';

const REDRAW_MS = 100;
const BAR_WIDTH = 20;
const ERASE_LINE = '\r\x1b[K';

/** One line on stderr, drawn only on a terminal. It needs no timer, so busy work still moves it. */
export class ProgressBar {
  #drawnAt = Number.NEGATIVE_INFINITY;
  #visible = false;

  show(progress: Progress): void {
    if (!process.stderr.isTTY || performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    this.#visible = true;
    const line = truncate(describeProgress(progress), (process.stderr.columns || 80) - 1);
    process.stderr.write(ERASE_LINE + line);
  }

  clear(): void {
    if (this.#visible) process.stderr.write(ERASE_LINE);
    this.#visible = false;
  }
}

export function describeProgress({ phase, done, total, detail }: Progress): string {
  const amount = total
    ? `${bar(done / total, BAR_WIDTH)} ${formatCount(done)}/${formatCount(total)}`
    : formatCount(done);
  return printable([phase, amount, detail].filter(Boolean).join('  '));
}
