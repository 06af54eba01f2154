import { dedupeJob, flag, pairsJob, passagesJob } from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';
import { counted } from '../terminal/text.js';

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
    const { GROUP_LAYOUT, PAIR_LAYOUT, PASSAGE_LAYOUT } = await import('../views/duplicates.js');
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
    const found =
      copies === 0
        ? 'No duplicates'
        : `${counted(copies, 'duplicate')} in ${counted(groups.length, 'group')}`;
    const { store } = await context.openCorpus();
    context.note(`${found} among ${counted(await store.documents.count(input), 'document')}.`);
  },
});
