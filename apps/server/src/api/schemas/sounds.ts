import { z } from 'zod';
import { paging, repeatable, where, whereInQuery } from './shared.js';

const seconds = z.coerce.number().min(0).optional();

export const soundFilters = z.strictObject({
  where: whereInQuery,
  formats: repeatable('Names or extensions, such as `MPEG` or `mp3`'),
  minDuration: seconds,
  maxDuration: seconds,
});

export const pagedSoundFilters = soundFilters.extend(paging);

const format = z.string().nullable();
const tokens = z.array(z.string()).readonly();

export const soundLink = z
  .object({
    url: z.string(),
    format,
    page: z.string().describe('The id of the document that holds the link'),
    name: tokens,
    anchor: tokens,
    around: tokens,
    nameText: z.string(),
    anchorText: z.string(),
    beforeText: z.string(),
    afterText: z.string(),
    state: z.string().describe('What came of fetching the file'),
    detail: z.string().nullable(),
    size: z.int().nullable(),
    duration: z.number().nullable(),
    sampleRate: z.number().nullable(),
    channels: z.int().nullable(),
    tags: z.record(z.string(), z.string()),
  })
  .meta({ id: 'SoundLink' });

export const soundHit = soundLink.extend({ score: z.number(), links: z.int() });

export const soundSummary = z.object({
  links: z.int(),
  files: z.int(),
  pagesWithSound: z.int(),
  formats: z.array(z.object({ format, files: z.int() })),
});

const tokenTables = z.record(
  z.enum(['name', 'anchor', 'around', 'combined']),
  z.array(z.object({ token: z.string(), count: z.int() })),
);
const similarities = z.record(z.enum(['cosine', 'probability', 'overlap']), z.number());
const hubs = z.array(z.object({ name: z.string(), links: z.int(), files: z.int() }));

export const soundReport = z.object({
  density: z.object({
    pages: z.int(),
    pagesWithSound: z.int(),
    share: z.number(),
    files: z.int(),
    links: z.int(),
    linksPerPage: z.number(),
    linksPerSoundPage: z.number(),
    mostLinks: z.int(),
  }),
  formats: z.array(
    z.object({
      format,
      files: z.int(),
      share: z.number(),
      links: z.int(),
      meanSize: z.number().nullable(),
      sized: z.int(),
      tokens: tokenTables,
      similarity: z.record(z.enum(['name', 'anchor', 'around']), similarities),
    }),
  ),
  tokens: tokenTables,
  similarity: z.record(z.enum(['anchor', 'around', 'both']), similarities),
  hubs: z.object({ pages: hubs, hosts: hubs }),
  discovery: z.object({
    points: z.array(z.object({ pages: z.int(), files: z.int() })),
    pagesTo50: z.int().nullable(),
    pagesTo90: z.int().nullable(),
  }),
  agreement: z.object({ files: z.int(), correlation: z.number().nullable() }).nullable(),
  states: z.array(z.object({ state: z.string(), files: z.int() })),
  study2004: z.unknown().describe('The figures of Knopke (2004), for comparison'),
});

// Strict, since the function behind it can also be told to read local files.
export const analyzeRequest = z.strictObject({
  where,
  formats: z.array(z.string()).optional(),
  scope: z.enum(['host', 'domain', 'prefix', 'any']).optional(),
  limit: z.int().min(1).optional().describe('Take up at most this many files'),
  refresh: z.boolean().optional(),
});

export const analyzeSummary = z.object({
  states: z.partialRecord(z.string(), z.int()),
  done: z.int().describe('Files that have a result from an earlier run'),
  outOfScope: z.int(),
  unfetchable: z.int(),
  left: z.int(),
});
