import type { DuplicateGroup, DuplicatePair, RepeatedPassage } from '@weblode/corpus/duplicates';
import type { Layout } from '../terminal/rows.js';
import { bold, cyan, dim } from '../terminal/style.js';
import { counted, formatCount, printable } from '../terminal/text.js';
import { truncate } from '../terminal/width.js';

const PASSAGE_WIDTH = 240;
const DOCUMENTS_SHOWN = 3;

export const GROUP_LAYOUT: Layout<DuplicateGroup> = {
  fields: ['keep', 'duplicates', 'similarities'],
  render({ keep, duplicates, similarities }) {
    const lines = duplicates.map(
      (id, i) => `${formatSimilarity(similarities[i])}  ${printable(id)}`,
    );
    return `${[`${bold('keep')}   ${cyan(printable(keep))}`, ...lines].join('\n')}\n`;
  },
};

export const PAIR_LAYOUT: Layout<DuplicatePair> = {
  fields: ['a', 'b', 'similarity'],
  columns: [
    { heading: 'similarity', value: (pair) => formatSimilarity(pair.similarity), align: 'right' },
    { heading: 'a', value: (pair) => pair.a },
    { heading: 'b', value: (pair) => pair.b },
  ],
};

export const PASSAGE_LAYOUT: Layout<RepeatedPassage> = {
  fields: ['text', 'words', 'documents'],
  render({ text, words, documents }) {
    const others = documents.length - DOCUMENTS_SHOWN;
    const lines = [
      bold(`${counted(words, 'word')} in ${counted(documents.length, 'document')}`),
      truncate(printable(text), PASSAGE_WIDTH),
      ...documents.slice(0, DOCUMENTS_SHOWN).map((id) => cyan(printable(id))),
      ...(others > 0 ? [dim(`and ${formatCount(others)} more`)] : []),
    ];
    return `${lines.join('\n  ')}\n`;
  },
};

/** Only a similarity of exactly 1 shows as 1.000. */
function formatSimilarity(similarity: number): string {
  return (similarity < 1 ? Math.min(similarity, 0.999) : 1).toFixed(3);
}
