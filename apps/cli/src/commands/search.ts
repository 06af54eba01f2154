import { defineCommand } from '../command.js';
import { integer, where } from '../options.js';
import { printable } from '../terminal/text.js';

export const searchCommand = defineCommand({
  name: 'search',
  summary: 'Ranked full-text search: words, "phrases", prefixes* and -exclusions',
  operands: '<query...>',
  dashedOperands: true,
  options: { where, limit: integer('N', 'Show this many (default: 10)', { min: 1 }) },
  examples: [
    'weblode search granular synthesis',
    `weblode search '"foreign key" trig* -sqlite' --where lang:en --limit 30`,
  ],
  async run({ operands, options }, context) {
    const { search } = await import('@weblode/corpus');
    const { renderHit } = await import('../views/search.js');
    const query = operands.join(' ');
    const hits = await search(await context.openCorpus(), query, options);
    await context.print(hits, { fields: ['id', 'title', 'score', 'snippet'], render: renderHit });
    if (hits.length === 0) context.note(`No document matches ${printable(query)}.`);
  },
});
