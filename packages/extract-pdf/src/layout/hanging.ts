import { boxAround } from '../page/box.js';
import type { Line } from '../page/line.js';
import { SENTENCE_END } from './patterns.js';

// In font sizes.
const INDENT = 0.5;
const RAGGED_EDGE = 3;

/**
 * In a bibliography or a glossary it is the first line of an entry that is not indented. Where
 * sentences that run over a line show this, it says for each line whether it starts an entry.
 */
export function findHangingEntries(lines: readonly Line[], starts: Map<Line, boolean>): void {
  const { left, right } = boxAround(lines);
  const isIndented = (line: Line): boolean => line.left - left > INDENT * line.size;
  const isFull = (line: Line): boolean => right - line.right < RAGGED_EDGE * line.size;
  const runsOn = (line: Line): boolean => isFull(line) && !SENTENCE_END.test(line.text);
  const hanging = lines.filter(
    (line, i) => i > 0 && isIndented(line) && !isIndented(lines[i - 1]) && runsOn(lines[i - 1]),
  );
  if (hanging.length < 2) return;
  const flush = lines.filter((line, i) => i > 0 && !isIndented(line) && runsOn(lines[i - 1]));
  if (flush.length * 3 > hanging.length) return;
  lines.forEach((line, i) => {
    if (i === 0) return;
    const last = lines[i - 1];
    if (!isIndented(line) && !runsOn(last)) starts.set(line, true);
    if (isIndented(line) && !isIndented(last) && isFull(last)) starts.set(line, false);
  });
}
