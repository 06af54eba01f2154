import { type Box, boxAround, widthOf } from '../page/box.js';
import { type Line, scriptOf, wouldFit } from '../page/line.js';
import { type Block, linesOf, textOf } from './block.js';
import { CAPTION, CONTENTS_ENTRY, LABEL, LOWER_CASE_START, SENTENCE_END } from './patterns.js';
import { SMALL_PRINT } from './typography.js';

/** How many tables and notes a sentence may have to pass. */
const MAX_FLOATS = 12;
/** Figures may fill the pages between. */
const MAX_PAGES = 3;

/** Moves the rest of a paragraph, a listing or a table from the next column or page to its start. */
export function joinContinuations(pages: readonly Block[][], bodySize: number): void {
  let paragraph: { block: Block; page: number; passed: number } | undefined;
  let last: { block: Block; page: number } | undefined;
  pages.forEach((blocks, page) => {
    const figures = findFigures(blocks, bodySize);
    const kept = blocks.filter((block) => {
      if (block.name === 'div') return true;
      const before =
        last?.page === page - 1 && last.block.name === block.name ? last.block : undefined;
      if (
        before &&
        (block.name === 'table'
          ? extendTable(before, block)
          : block.name === 'pre' && before.parts.push(...block.parts))
      ) {
        last = { block: before, page };
        return false;
      }
      const open = paragraph && page - paragraph.page <= MAX_PAGES ? paragraph : undefined;
      const isLabel = figures.has(block) && !SENTENCE_END.test(textOf(block));
      if (open && block.name === 'p' && !isLabel && goesOn(open.block, block, page - open.page)) {
        open.block.parts.push(...block.parts);
        paragraph = { block: open.block, page, passed: 0 };
        last = paragraph;
        return false;
      }
      last = { block, page };
      if (open && figures.has(block)) return true;
      if (open && isFloat(block, bodySize) && open.passed < MAX_FLOATS) open.passed++;
      else paragraph = block.name === 'p' ? { block, page, passed: 0 } : undefined;
      return true;
    });
    blocks.splice(0, blocks.length, ...kept);
  });
}

/** Each caption, with the labels and listings that lead up to it. */
function findFigures(blocks: readonly Block[], bodySize: number): Set<Block> {
  const figures = new Set<Block>();
  for (let i = blocks.length - 1; i >= 0; i--) {
    const { name, parts } = blocks[i];
    const isLabel =
      name === 'p' && (parts[0].length === 1 || parts[0][0].size < SMALL_PRINT * bodySize);
    const isPart = (name === 'pre' || isLabel) && figures.has(blocks[i + 1]);
    if (isPart || (name === 'p' && isCaption(parts[0][0]))) figures.add(blocks[i]);
  }
  return figures;
}

function isCaption({ text }: Line): boolean {
  return CAPTION.test(text) && /^\S+\s*\S+[:.]|^\S+\s*\S+ \P{Ll}/u.test(text);
}

function isFloat(block: Block, bodySize: number): boolean {
  if (block.name !== 'p') return block.name === 'table';
  const line = block.parts[0][0];
  return (
    line.size < SMALL_PRINT * bodySize ||
    (block.parts[0].length === 1 && line.runs.length < 3 && !/ .* /.test(line.text))
  );
}

function goesOn(paragraph: Block, rest: Block, pagesOn: number): boolean {
  const lines = paragraph.parts[paragraph.parts.length - 1];
  const last = lines[lines.length - 1];
  const first = rest.parts[0][0];
  const second = rest.parts[0].at(1);
  const isElsewhere = pagesOn > 0 || (first.baseline < last.baseline && first.left > last.right);
  if (
    !isElsewhere ||
    Math.abs(first.size - last.size) > 0.05 * last.size ||
    first.turn !== last.turn
  )
    return false;
  if (
    endsSentence(last) ||
    CONTENTS_ENTRY.test(last.text) ||
    LABEL.test(first.runs[0].text) ||
    CAPTION.test(first.text)
  )
    return false;
  const width = Math.max(widthOf(boxAround(lines)), widthOf(rest));
  const room = lines.length > 1 ? boxAround(lines).right - last.right : width - widthOf(last);
  const isFull = widthOf(last) > 10 * last.size && !wouldFit(first, room - 3 * last.size);
  if (LOWER_CASE_START.test(first.text))
    return isFull || (pagesOn === 1 && last.text.includes(' '));
  const isIndented = second !== undefined && first.left - second.left > 0.5 * first.size;
  const isSentence = second !== undefined || SENTENCE_END.test(first.text);
  return (
    isFull &&
    isSentence &&
    !isIndented &&
    first.font === last.font &&
    (lines.length > 1 || /[\p{Ll},]$/u.test(last.text))
  );
}

function endsSentence(line: Line): boolean {
  const words = line.runs.filter(({ style }) => !scriptOf(style, line));
  return SENTENCE_END.test(words.at(-1)?.text ?? '');
}

/** Adds the rows of `rest`, without a header that they repeat, if it has the same columns. */
function extendTable(table: Block, rest: Block): boolean {
  const [above, below] = [table, rest].map(columnsOf);
  if (above.length !== below.length || above.length === 0) return false;
  let repeated = 0;
  while (
    repeated < rest.children.length &&
    table.children[repeated] &&
    textOf(table.children[repeated]) === textOf(rest.children[repeated])
  )
    repeated++;
  const rows = rest.children.slice(repeated);
  if (rows.length === 0) return false;
  const isAligned = above.every(
    (column, i) => column.left < below[i].right && below[i].left < column.right,
  );
  const fontOf = (row: Block): Line['font'] | undefined => linesOf(row).at(-1)?.font;
  const hasOwnHeader = fontOf(rows[0])?.isBold && !fontOf(rows[rows.length - 1])?.isBold;
  if (repeated === 0 && (!isAligned || hasOwnHeader)) return false;
  for (const row of rows) {
    for (const cell of row.children)
      if (repeated === 0 && cell.name === 'th' && !linesOf(cell)[0]?.tag) cell.name = 'td';
    table.children.push(row);
  }
  return true;
}

/** The box around the text of each column, in the rows that have every cell. */
function columnsOf({ children }: Block): Box[] {
  const rows = children.slice(-50);
  const count = Math.max(0, ...rows.map((row) => row.children.length));
  const whole = rows.filter((row) => row.children.length === count);
  return Array.from({ length: count }, (_, i) => boxAround(whole.map((row) => row.children[i])));
}
