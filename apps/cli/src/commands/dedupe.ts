import type { DuplicateOptions, PassageOptions } from '@weblode/corpus/duplicates';
import { defineCommand } from '../command.js';
import type { Context } from '../context.js';
import { UsageError } from '../failure.js';
import { decimal, flag, integer, text, where } from '../options.js';
import { counted } from '../terminal/text.js';

export const dedupeCommand = defineCommand({
  name: 'dedupe',
  summary: 'List groups of near-duplicate documents; nothing is deleted',
  options: {
    threshold: decimal('T', 'The lowest similarity that makes a duplicate (default: 0.8)', {
      min: 0.01,
      max: 1,
    }),
    shingle: text('words:N|chars:N', 'Compare runs of N words or characters (default: words:3)'),
    pairs: flag('List every similar pair instead of groups'),
    passages: flag('List passages that documents share word for word instead'),
    minWords: integer('N', 'With --passages: the shortest to list (default: 20)', { min: 1 }),
    where,
  },
  examples: [
    'weblode dedupe',
    'weblode dedupe --shingle chars:5 --threshold 0.5 --pairs --csv',
    'weblode dedupe --passages --min-words 50 --where lang:en',
  ],
  async run({ options: { pairs, passages, ...options } }, context) {
    if (pairs && passages) throw new UsageError('Give --pairs or --passages, not both.');
    if (!passages && options.minWords !== undefined) {
      throw new UsageError('--min-words needs --passages.');
    }
    if (passages && (options.threshold ?? options.shingle) !== undefined) {
      context.warn('Passages match word for word, so --threshold and --shingle have no effect.');
    }
    const print = passages ? printPassages : pairs ? printPairs : printGroups;
    await print({ ...options, ...context.task }, context);
  },
});

async function printGroups(options: DuplicateOptions, context: Context): Promise<void> {
  const { findDuplicates } = await import('@weblode/corpus/duplicates');
  const { GROUP_LAYOUT } = await import('../views/duplicates.js');
  const corpus = await context.openCorpus();
  const groups = await findDuplicates(corpus, options);
  await context.print(groups, GROUP_LAYOUT);
  const copies = groups.reduce((sum, { duplicates }) => sum + duplicates.length, 0);
  const found =
    copies === 0
      ? 'No duplicates'
      : `${counted(copies, 'duplicate')} in ${counted(groups.length, 'group')}`;
  const total = await corpus.store.documents.count({ where: options.where });
  context.note(`${found} among ${counted(total, 'document')}.`);
}

async function printPairs(options: DuplicateOptions, context: Context): Promise<void> {
  const { findDuplicatePairs } = await import('@weblode/corpus/duplicates');
  const { PAIR_LAYOUT } = await import('../views/duplicates.js');
  const pairs = findDuplicatePairs(await context.openCorpus(), options);
  context.note(`Found ${counted(await context.print(pairs, PAIR_LAYOUT), 'similar pair')}.`);
}

async function printPassages(options: PassageOptions, context: Context): Promise<void> {
  const { findRepeatedPassages } = await import('@weblode/corpus/duplicates');
  const { PASSAGE_LAYOUT } = await import('../views/duplicates.js');
  const passages = await findRepeatedPassages(await context.openCorpus(), options);
  await context.print(passages, PASSAGE_LAYOUT);
  context.note(`Found ${counted(passages.length, 'repeated passage')}.`);
}
