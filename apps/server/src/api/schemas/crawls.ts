import { z } from 'zod';
import { outcomeCounts } from './documents.js';
import { failure } from './shared.js';

const milliseconds = z.int().max(2 ** 31 - 1);

export const crawlOptions = z
  .object({
    depth: z.int().min(0).describe('The most links to follow from a seed'),
    maxPages: z.int().min(1).describe('Stop after this many; resuming fetches as many again'),
    scope: z.enum(['host', 'domain', 'prefix', 'any']),
    include: z.array(z.string()).readonly().describe('Globs, such as `*/docs/*`'),
    exclude: z.array(z.string()).readonly(),
    delay: milliseconds.min(0).describe('Milliseconds between requests to a host'),
    perHost: z.int().min(1).max(1000),
    concurrency: z.int().min(1).max(1000),
    timeout: milliseconds.min(1),
    focus: z.string().describe('`sound`, or words: the links likely to lead to it come first'),
    sitemaps: z.boolean(),
    refresh: z.boolean().describe('Check stored pages again'),
    label: z.string().trim().min(1),
  })
  .partial();

export const crawlRequest = z.strictObject({
  seeds: z.array(z.string()).min(1).max(1000),
  ...crawlOptions.shape,
});

export const progress = z.object({
  phase: z.string(),
  done: z.number(),
  total: z.number().optional(),
  detail: z.string().optional(),
});

const destination = z.object({
  url: z.string(),
  finalUrl: z.string(),
  id: z.string().nullable(),
  state: z.string().nullable(),
  reason: z.string().nullable(),
  message: z.string().nullable(),
});

export const crawl = z
  .object({
    format: z.int().describe('The version of this record'),
    id: z.string().describe('The same seeds always have the same id'),
    seeds: z.array(z.string()),
    options: crawlOptions,
    state: z.enum(['running', 'finished', 'failed', 'cancelled']),
    startedAt: z.int().describe('Milliseconds since 1970'),
    endedAt: z.int().nullable(),
    progress: progress.nullable(),
    summary: outcomeCounts.extend({ queued: z.int(), seeds: z.array(destination) }).nullable(),
    error: failure.nullable(),
  })
  .meta({ id: 'Crawl' });
