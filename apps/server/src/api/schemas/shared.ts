import { z } from 'zod';

export const failure = z.object({
  code: z.string().describe('Stable, such as `invalid-selector` or `encrypted`'),
  message: z.string(),
});

export const errorBody = z.object({ error: failure }).meta({ id: 'Error' });

export const warning = failure.describe('Damage that was read past, or something left unread');

export const metadata = z
  .record(z.string(), z.union([z.string(), z.array(z.string())]))
  .describe('The keys are those of Tika 3');

export const highlights = z
  .array(z.object({ start: z.int(), end: z.int() }))
  .describe('Offsets in UTF-16 code units, the end excluded');

export const session = z.object({
  tokenRequired: z.boolean(),
  signedIn: z.boolean().describe('Whether the other routes would admit this client'),
});

export const tallies = z.array(z.object({ value: z.string().nullable(), count: z.int() }));

const SELECTORS =
  'Selectors that must all match: `label:NAME`, `category:NAME`, `url:GLOB`, `lang:CODE`, `mime:GLOB`, `word:WORD`';

export const where = z.array(z.string()).max(100).optional().describe(SELECTORS);

/** A parameter that is given once arrives as a string, and as an array when it is repeated. */
export function repeatable(description: string): z.ZodType<string[] | undefined, unknown> {
  const toList = (given: unknown): unknown => (typeof given === 'string' ? [given] : given);
  return z.preprocess(toList, z.array(z.string()).max(100)).optional().describe(description);
}

export const whereInQuery = repeatable(SELECTORS);

export const switchInQuery = z.stringbool().optional();

export const paging = {
  limit: z.coerce.number().int().min(0).max(1000).default(50),
  offset: z.coerce.number().int().min(0).default(0),
};

const page = z.object({
  total: z.int().describe('The length of the whole list'),
  limit: z.int(),
  offset: z.int(),
});

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<typeof page.shape & { items: z.ZodArray<Item> }> {
  return page.extend({ items: z.array(item) });
}

/** The answers of a route that succeeds with 200. */
export function answering<Body extends z.ZodType>(
  body: Body,
): { 200: Body; default: typeof errorBody } {
  return { 200: body, default: errorBody };
}
