import { flag, milliseconds, text } from '@weblode/corpus/jobs';

export const queue = text(
  'URL',
  'Keep the jobs on this Redis or Valkey server (default: WEBLODE_QUEUE, else in the database)',
);

export const lockDuration = milliseconds(
  'How long this process keeps its work from others if it dies or freezes (default: 15000)',
  1000,
);

const needs = 'distributed';

export const distributedOptions = {
  distributed: flag('Share the crawl with every `weblode worker` on the same PostgreSQL database'),
  watchOnly: { ...flag('With --distributed: fetch nothing in this process'), needs },
  queue: { ...queue, needs },
  lockDuration: { ...lockDuration, needs },
};

export function queueOf(flags: { queue?: string }): string | undefined {
  return flags.queue ?? (process.env.WEBLODE_QUEUE || undefined);
}
