import { z } from 'zod';
import { patternRow } from './mining.js';
import { pageOf, paging, tallies, where } from './shared.js';
import { soundSummary } from './sounds.js';

export const dedupeRequest = z.strictObject({
  where,
  threshold: z.number().optional().describe('The lowest similarity of duplicates (default 0.8)'),
  shingle: z.string().optional().describe('`words:N` or `chars:N` (default `words:3`)'),
  ...paging,
});

export const passagesRequest = z.strictObject({
  where,
  minWords: z.int().min(1).optional().describe('The shortest passage (default 20)'),
  top: z.int().min(1).default(1000).describe('How many passages to look for'),
  ...paging,
});

export const duplicateGroup = z.object({
  keep: z.string(),
  duplicates: z.array(z.string()),
  similarities: z.array(z.number()).describe('Of each duplicate to the document kept'),
});

export const duplicatePair = z.object({ a: z.string(), b: z.string(), similarity: z.number() });

export const passage = z.object({
  text: z.string(),
  words: z.int(),
  documents: z.array(z.string()),
});

// Strict, since the function behind it also takes the paths of files.
export const learnRequest = z.strictObject({
  method: z.enum(['linear', 'sketch', 'nearest']).optional(),
  hashes: z.int().min(1).optional(),
  bits: z.int().min(1).optional(),
  nouns: z.boolean().optional(),
});

export const categorizeRequest = learnRequest.extend({
  where,
  minConfidence: z.number().min(0).max(1).optional(),
  by: z.enum(['page', 'site']).optional(),
  reasons: z.int().min(0).max(100).optional().describe('How many to give for each answer'),
  ...paging,
});

const reason = z.union([
  z.object({ word: z.string(), weight: z.number() }),
  z.object({ teacher: z.string(), similarity: z.number() }),
]);

const category = z.object({ name: z.string(), teachers: z.int() });

export const categorization = pageOf(
  z.object({
    id: z.string(),
    category: z.string().nullable(),
    confidence: z.number(),
    pages: z.int().optional(),
    reasons: z.array(reason).optional(),
  }),
).extend({ categories: z.array(category.extend({ count: z.int() })) });

export const evaluation = z.object({
  accuracy: z.number(),
  tested: z.int(),
  categories: z.array(
    category.extend({ precision: z.number().nullable(), recall: z.number().nullable() }),
  ),
  confusion: z.array(z.array(z.int())),
  mistakes: z.array(z.object({ id: z.string(), label: z.string(), category: z.string() })),
});

export const surveyRequest = z.strictObject({ where });

export const survey = z.object({
  documents: z.int(),
  characters: z.int(),
  formats: tallies,
  languages: tallies,
  duplicates: z.object({ groups: z.int(), copies: z.int(), largest: z.array(duplicateGroup) }),
  sounds: soundSummary,
  groupedBy: z.enum(['label', 'section']),
  groups: z.array(
    z.object({
      name: z.string(),
      selector: z.string(),
      documents: z.int(),
      patterns: z
        .object({
          positives: z.int(),
          negatives: z.int(),
          rows: z.array(patternRow),
          exact: z.boolean(),
        })
        .nullable(),
    }),
  ),
  mined: z.int().describe('How many documents the patterns come from'),
});
