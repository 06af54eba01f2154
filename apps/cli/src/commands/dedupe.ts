import type { DuplicateGroup, DuplicatePair, RepeatedPassage } from '@weblode/corpus/duplicates';
import { dedupeJob, flag, pairsJob, passagesJob } from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';
import type { Layout } from '../terminal/rows.js';
import { bold, counted, cyan, dim, formatCount, printable, truncate } from '../terminal/text.js';

const PASSAGE_WIDTH = 240;
const DOCUMENTS_SHOWN = 3;

const GROUP_LAYOUT: Layout<DuplicateGroup> = {
  fields: ['keep', 'duplicates', 'similarities'],
  render({ keep, duplicates, similarities }) {
    const lines = duplicates.map(
      (id, i) => `${formatSimilarity(similarities[i])}  ${printable(id)}`,
    );
    return `${[`${bold('keep')}   ${cyan(printable(keep))}`, ...lines].join('\n')}\n`;
  },
};

const PAIR_LAYOUT: Layout<DuplicatePair> = {
  fields: ['a', 'b', 'similarity'],
  columns: [
    { heading: 'similarity', value: (pair) => formatSimilarity(pair.similarity), align: 'right' },
    'a',
    'b',
  ],
};

const PASSAGE_LAYOUT: Layout<RepeatedPassage> = {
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

export const dedupeCommand = defineCommand({
  ...dedupeJob,
  options: {
    ...dedupeJob.options,
    pairs: { ...flag(pairsJob.summary), conflicts: ['passages'] },
    passages: flag(passagesJob.summary),
    minWords: { ...passagesJob.options.minWords, needs: 'passages' },
    top: { ...passagesJob.options.top, needs: 'passages' },
  },
  examples: [
    'weblode dedupe',
    'weblode dedupe --shingle chars:5 --threshold 0.5 --pairs --csv',
    'weblode dedupe --passages --min-words 50 --where lang:en',
  ],
  async run({ pairs, passages, ...input }, context) {
    if (pairs) {
      const count = await context.print(await pairsJob.run(input, context), PAIR_LAYOUT);
      return context.note(`Found ${counted(count, 'similar pair')}.`);
    }
    if (passages) {
      if ((input.threshold ?? input.shingle) !== undefined) {
        context.warn('Passages match word for word, so --threshold and --shingle have no effect.');
      }
      const count = await context.print(await passagesJob.run(input, context), PASSAGE_LAYOUT);
      return context.note(`Found ${counted(count, 'repeated passage')}.`);
    }
    const groups = await dedupeJob.run(input, context);
    await context.print(groups, GROUP_LAYOUT);
    const copies = groups.reduce((sum, { duplicates }) => sum + duplicates.length, 0);
    const some = `${counted(copies, 'duplicate')} in ${counted(groups.length, 'group')}`;
    const found = copies === 0 ? 'No duplicates' : some;
    const { store } = await context.openCorpus();
    context.note(`${found} among ${counted(await store.documents.count(input), 'document')}.`);
  },
});

/** Only a similarity of exactly 1 shows as 1.000. */
function formatSimilarity(similarity: number): string {
  return (similarity < 1 ? Math.min(similarity, 0.999) : 1).toFixed(3);
}
