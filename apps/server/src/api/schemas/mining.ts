import { z } from 'zod';
import { highlights, paging, where } from './shared.js';

/** JSON has no infinity. */
function bound(least: number, meaning: string): z.ZodType<number | undefined, unknown> {
  const unbounded = z.literal('inf').transform(() => Number.POSITIVE_INFINITY);
  return z
    .union([z.int().min(least), unbounded])
    .optional()
    .describe(meaning);
}

const matching = {
  where,
  gap: bound(0, 'The most words between two phrases (default 10)'),
  classes: z.boolean().optional().describe('Put class names in tag paths'),
  blocks: z.boolean().optional().describe('Let phrases run across inline tags'),
  hideTemplates: z.boolean().optional().describe('Leave out texts that recur, such as menus'),
};

const searching = {
  positive: z.string().optional().describe('A selector. Give this or `keyword`'),
  negative: z.string().optional().describe('A selector (default: the rest)'),
  keyword: z.string().optional().describe('The pages that hold this are positive'),
  against: z.string().optional().describe('The pages that hold this are negative'),
  ...matching,
  top: z.int().min(1).max(1000).optional(),
  phrases: bound(1, 'The most phrases in a pattern (default 2)'),
  words: bound(1, 'The most words in a phrase (default 5)'),
  tags: bound(0, 'The most tags in a pattern (default 2)'),
  measure: z.enum(['entropy', 'gini', 'agreement']).optional(),
  margin: z.number().min(0).optional(),
  stopWords: z.array(z.string()).optional(),
  hide: z.array(z.string()).optional(),
  balance: z.boolean().optional(),
  raw: z.boolean().optional(),
  budget: bound(0, 'Stop after examining this many positions'),
};

export const mineRequest = z.strictObject({
  ...searching,
  unit: z.enum(['page', 'segment']).optional(),
  noise: z.boolean().optional(),
  separate: z.boolean().optional(),
});

export const coverRequest = z.strictObject({
  ...searching,
  test: z.string().optional().describe('A selector for the pages to keep back'),
  label: z.string().optional().describe('Give this to the unlabelled pages that the rules match'),
});

export const filterRequest = z.strictObject({ pattern: z.string(), ...matching, ...paging });

const strings = z.array(z.string()).readonly();
const counts = z.object({ positives: z.number(), negatives: z.number() });
const example = z.object({
  id: z.string(),
  path: z.string(),
  text: z.string(),
  highlights: highlights.readonly(),
});

export const filterMatch = example.extend({ label: z.string().nullable() });

export const patternRow = z
  .object({
    rank: z.int(),
    pattern: z.string(),
    tags: strings,
    phrases: z.array(strings).readonly(),
    score: z.number(),
    ...counts.shape,
    exact: z.boolean(),
    foldedUnder: z.int().nullable().describe('The rank of a row that says much the same'),
    context: z.string().nullable(),
    selector: z.string().nullable(),
    example: example.nullable(),
    noise: z.boolean().optional(),
  })
  .meta({ id: 'Pattern' });

const comparison = z.object({
  sides: z.object({ positive: z.string(), negative: z.string() }),
  pages: counts,
  hiddenWords: strings,
  weightless: z.int().nullable(),
  warnings: strings,
  exact: z.boolean().describe('False if the budget ran out'),
});

export const mineReport = comparison.extend({
  rows: z.array(patternRow),
  ...counts.shape,
  unit: z.enum(['page', 'segment']),
  noiseLevel: z.number().nullable(),
});

const performance = counts.extend({ precision: z.number().nullable(), recall: z.number() });

export const coverReport = comparison.extend({
  rows: z.array(patternRow.extend({ learning: performance, test: performance })),
  filter: z.string().nullable().describe('All the rules as one pattern for `/api/filter`'),
  learning: counts,
  test: counts,
  unlabelledMatches: z.int(),
});
