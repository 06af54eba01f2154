// How much each heading stands out, by its look and its number.
import { splitBefore } from '../arrays.js';
import type { Line } from '../page/line.js';
import type { Block } from './block.js';

export interface Candidate {
  readonly block: Block;
  readonly line: Line;
  /** As in "2.4" or "Chapter 2". */
  readonly number: string | undefined;
  /** How many parts that has, if it starts the heading. */
  readonly depth: number;
  /** Greater for a look that stands out more. */
  readonly rank: number;
  readonly isCapitals: boolean;
  /** Whether text follows it, at once or after further headings. */
  leads: boolean;
}

/** In one look, "1.1" is below "1". A heading with no number is with the highest that have one, or above them if in capitals. */
export function ranksOf(headings: readonly Candidate[]): Map<Block, number> {
  const depths = new Map<number, number>();
  for (const { rank, depth } of headings) {
    if (depth > 0) depths.set(rank, Math.min(depth, depths.get(rank) ?? depth));
  }
  const depthOf = ({ rank, depth, isCapitals }: Candidate): number =>
    depth || (isCapitals ? 1 : (depths.get(rank) ?? 1));
  return new Map(headings.map((heading) => [heading.block, heading.rank - depthOf(heading)]));
}

/** What stands between "2.7" and "2.8" is inside "2.7", however large it is. `headings` are in order. */
export function demoteIntruders(headings: readonly Candidate[], ranks: Map<Block, number>): void {
  const stretches = splitBefore(headings, ({ number }) => number !== undefined);
  const chapterOf = ({ number }: Candidate): string | undefined => number?.split(/[.-]/)[0];
  stretches.slice(0, -1).forEach(([section, ...inside], i) => {
    const [next] = stretches[i + 1];
    if (next.depth < 2 || chapterOf(next) !== chapterOf(section)) return;
    const size = Math.max(section.line.size, next.line.size);
    const below = Math.min(ranks.get(section.block) ?? 0, ranks.get(next.block) ?? 0) - 1;
    for (const { block, line } of inside) if (line.size > size) ranks.set(block, below);
  });
}
