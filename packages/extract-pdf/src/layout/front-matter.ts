// What is large at the start of a document, beside its title, mostly heads nothing.
import { type Block, textOf } from './block.js';
import { SENTENCE_END } from './patterns.js';

const MAX_COVER_BLOCKS = 10;
/** A long text, a sentence, or an entry of the contents. */
const NO_ADDRESS = /^.{150}| \p{Ll}+[.!?:]$|。$| \d{1,3}$/u;

/** A page with no running text is a cover. */
export function keepOnlyTitle(cover: readonly Block[], ranks: Map<Block, number>): void {
  const isShort = (block: Block): boolean =>
    block.name === 'p' && (ranks.has(block) || !SENTENCE_END.test(textOf(block)));
  if (cover.length > MAX_COVER_BLOCKS || !cover.every(isShort)) return;
  const top = topRankOf(cover, ranks);
  // On slides the title may be no larger than the rest.
  const highest = [...ranks.values()].reduce((a, b) => Math.max(a, b), 0);
  for (const block of cover) {
    if (ranks.get(block) === top) ranks.set(block, highest > top ? highest + 1 : top);
    else ranks.delete(block);
  }
}

/** Between the title and the text, authors stand off the margin, over at most their addresses. */
export function dropBylines(page: readonly Block[], ranks: Map<Block, number>): void {
  const blocks = page.filter(({ name }) => name !== 'div');
  const isText = (block: Block): boolean =>
    !ranks.has(block) && (block.name !== 'p' || NO_ADDRESS.test(textOf(block)));
  const start = blocks.findIndex(isText);
  if (start < 0) return;
  const end = blocks.findLastIndex((block, i) => i < start && !ranks.has(block));
  const top = topRankOf(blocks, ranks);
  const title = blocks.findIndex((block) => ranks.get(block) === top);
  for (const block of blocks.slice(title + 1, end + 1)) {
    const isOffMargin = block.left > blocks[start].left + block.parts[0][0].size;
    if (isOffMargin && ranks.get(block) !== top) ranks.delete(block);
  }
}

function topRankOf(blocks: readonly Block[], ranks: ReadonlyMap<Block, number>): number {
  return blocks.reduce((most, block) => Math.max(most, ranks.get(block) ?? 0), 0);
}
