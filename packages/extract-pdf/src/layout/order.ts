import { areLevel, type Box, gapBetween } from '../page/box.js';
import { RIGHT_TO_LEFT } from '../page/line.js';
import { type Block, firstLineOf } from './block.js';

/** A page with more is a map or a chart, and the work here is quadratic. */
const MAX_PARAGRAPHS = 300;

/**
 * Puts paragraphs in reading order. Most writers draw them in that order, and know it better than
 * geometry can tell, so it is kept unless it is plainly wrong. Then the page is divided by the
 * recursive X-Y cut (Nagy and Seth, 1984), columns first.
 */
export function inReadingOrder(paragraphs: readonly Block[]): readonly Block[] {
  const prose = paragraphs.filter(({ parts }) => parts.length === 0 || parts[0].length > 1);
  if (paragraphs.length > MAX_PARAGRAPHS || prose.length < 2) return paragraphs;
  const mirrored =
    prose.filter((block) => RIGHT_TO_LEFT.test(firstLineOf(block).text)).length * 2 > prose.length;
  const { turn } = firstLineOf(prose[0]);
  const isAligned = (block: Block): boolean => firstLineOf(block).turn === turn;
  const body = prose.filter(isAligned);
  const isWrong = body.some((a, i) =>
    body.some((b, j) => j > i && b.top <= a.bottom && plainlyPrecedes(b, a, mirrored)),
  );
  if (!isWrong) return paragraphs;
  return [
    ...cut(paragraphs.filter(isAligned), mirrored),
    ...paragraphs.filter((one) => !isAligned(one)),
  ];
}

/**
 * Word processors tag a floating box where it is anchored, not where it stands. If both the
 * position and the order of drawing of two blocks side by side contradict their tags, the blocks
 * from one to the other take the order of drawing.
 */
export function placeFloats<Placed extends Block & { readonly drawn: number }>(
  tagged: readonly Placed[],
): readonly Placed[] {
  if (tagged.length > MAX_PARAGRAPHS) return tagged;
  const outvotes = (b: Placed, a: Placed): boolean =>
    b.drawn < a.drawn &&
    gapBetween(a, b) >= 0 &&
    plainlyPrecedes(b, a, RIGHT_TO_LEFT.test(firstLineOf(a).text));
  const placed: Placed[] = [];
  for (let i = 0, end = 0; i < tagged.length; i++) {
    end = Math.max(end, i, tagged.map((b) => outvotes(b, tagged[i])).lastIndexOf(true));
    if (i === end)
      placed.push(...tagged.slice(placed.length, end + 1).sort((a, b) => a.drawn - b.drawn));
  }
  return placed;
}

function plainlyPrecedes(a: Box, b: Box, mirrored: boolean): boolean {
  if (gapBetween(a, b) < 0) return a.bottom <= b.top;
  return areLevel(a, b) && a.left < b.left !== mirrored;
}

function cut(paragraphs: readonly Block[], mirrored: boolean): readonly Block[] {
  const halves =
    splitAtWidestGap(paragraphs, ({ left, right }) =>
      mirrored ? [-right, -left] : [left, right],
    ) ?? splitAtWidestGap(paragraphs, ({ top, bottom }) => [top, bottom], spansColumns(paragraphs));
  return halves
    ? halves.flatMap((half) => cut(half, mirrored))
    : [...paragraphs].sort((a, b) => a.top - b.top);
}

/** A cut across the page belongs next to what spans its columns, not where their gaps line up. */
function spansColumns(paragraphs: readonly Block[]): (paragraph: Block) => boolean {
  const hasNeighbour = (a: Block): boolean => paragraphs.some((b) => a !== b && areLevel(a, b));
  return (paragraph: Block): boolean => !hasNeighbour(paragraph);
}

function splitAtWidestGap(
  paragraphs: readonly Block[],
  extentOf: (box: Box) => readonly [number, number],
  mayCutBeside: (paragraph: Block) => boolean = (): boolean => true,
): Block[][] | null {
  const sorted = [...paragraphs].sort((a, b) => extentOf(a)[0] - extentOf(b)[0]);
  let best = { gap: 0, index: 0 };
  let reach = -Infinity;
  sorted.forEach((paragraph, index) => {
    const [start, end] = extentOf(paragraph);
    const isWider = index > 0 && start - reach > best.gap;
    if (isWider && (mayCutBeside(paragraph) || mayCutBeside(sorted[index - 1])))
      best = { gap: start - reach, index };
    reach = Math.max(reach, end);
  });
  return best.index > 0 ? [sorted.slice(0, best.index), sorted.slice(best.index)] : null;
}
