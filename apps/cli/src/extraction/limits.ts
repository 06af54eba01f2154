import { DEFAULT_LIMITS, type Limits } from '@weblode/extractors';
import { UsageError } from '../failure.js';

const NAMES = [...Object.keys(DEFAULT_LIMITS), 'maxMemory'];

export function parseLimits(settings: readonly string[]): Partial<Limits & { maxMemory: number }> {
  return Object.fromEntries(settings.map(parseLimit));
}

function parseLimit(setting: string): [string, number] {
  const [, name, value] = /^(\w+)=(\S+)$/.exec(setting) ?? [];
  if (NAMES.includes(name) && Number(value) >= 0) return [name, Number(value)];
  throw new UsageError(
    `--limit ${setting}: Expected NAME=NUMBER, with one of ${NAMES.join(', ')}.`,
  );
}

/** The library advises in terms of its own options. */
export function inTermsOfFlags(message: string): string {
  return message
    .replace('limits.timeout', '--timeout')
    .replace(/Raise (?:limits\.)?(max\w+)/, 'Raise it with --limit $1=N');
}
