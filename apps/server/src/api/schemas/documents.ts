import { z } from 'zod';
import { highlights, metadata, tallies, warning } from './shared.js';

export const documentSummary = z
  .object({
    id: z.string().describe('A final URL, a path, the id of a record, or `upload:NAME`'),
    title: z.string().nullable(),
    mime: z.string(),
    language: z.string().nullable(),
    label: z.string().nullable().describe('What a user said'),
    category: z.string().nullable().describe('What was predicted'),
    confidence: z.number().nullable(),
    condition: z.enum(['whole', 'cut-short', 'gone']),
    revision: z.string().nullable(),
    characters: z.int(),
    storedAt: z.int().describe('Milliseconds since 1970'),
  })
  .meta({ id: 'DocumentSummary' });

export const documentDetail = documentSummary.extend({
  text: z.string(),
  metadata,
  links: z.array(z.string()),
});

export const addedDocument = z.object({
  outcome: z.enum(['added', 'replaced', 'unchanged']),
  document: documentSummary,
  warnings: z.array(warning),
});

export const extraction = z
  .object({
    source: z.string().nullable().describe('The name of the file'),
    mime: z.string(),
    charset: z.string().nullable(),
    language: z.string().nullable(),
    metadata,
    text: z.string().describe('Its own content, without that of the files in it'),
    warnings: z.array(warning),
    get embedded(): z.ZodArray<typeof extraction> {
      return z.array(extraction);
    },
  })
  .meta({ id: 'Extraction' });

export const searchHit = z.object({
  id: z.string(),
  title: z.string().nullable(),
  score: z.number(),
  snippet: z.string(),
  highlights,
});

export const outcomeCounts = z.object({
  stored: z.int(),
  unchanged: z.int(),
  redirected: z.int(),
  gone: z.int(),
  failed: z.int(),
  skipped: z.int(),
});

const fate = { state: z.string(), reason: z.string().nullable(), message: z.string() };

export const status = z.object({
  documents: z.int(),
  formats: tallies,
  languages: tallies,
  labels: tallies,
  categories: tallies,
  conditions: tallies,
  queued: z.int(),
  urls: outcomeCounts,
  reasons: z.array(z.object({ ...fate, count: z.int() })),
});

export const unstoredUrl = z.object({
  url: z.string(),
  ...fate,
  detail: z.string().nullable(),
  status: z.int().nullable(),
  type: z.string().nullable(),
  size: z.int().nullable(),
  depth: z.int(),
  referrer: z.string().nullable(),
});
