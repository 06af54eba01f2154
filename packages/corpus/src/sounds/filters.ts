import { SOUND_FORMATS } from '@weblode/sound-links';
import { CorpusError } from '../errors.js';
import type { Where } from '../selection.js';
import type { TaskOptions } from '../task.js';
import type { SoundFile } from './sound.js';

/** `where` selects the pages that hold the links. */
export interface SoundOptions extends Where, TaskOptions {
  /** Only these formats, each by its name or an extension: `MPEG` or `mp3`. */
  formats?: readonly string[];
  /** In seconds. A file whose duration is not known meets neither. */
  minDuration?: number;
  maxDuration?: number;
}

export interface RankingOptions extends SoundOptions {
  /** Default 10. */
  limit?: number;
}

/** @throws {CorpusError} `invalid-option` */
export function filterOf(options: SoundOptions): (file: SoundFile) => boolean {
  const { minDuration: min = 0, maxDuration: max = Number.POSITIVE_INFINITY } = options;
  if (!(min >= 0 && max >= min)) {
    throw new CorpusError('invalid-option', `No duration is from ${min} to ${max} seconds.`);
  }
  const isTimed = options.minDuration !== undefined || options.maxDuration !== undefined;
  const formats = new Set<string | null>(options.formats?.map(formatNamed));
  return ({ format, duration }) =>
    (formats.size === 0 || formats.has(format)) &&
    (!isTimed || (duration !== null && duration >= min && duration <= max));
}

/** @throws {CorpusError} `invalid-option` */
export function limitOf({ limit = 10 }: RankingOptions): number {
  if (Number.isInteger(limit) && limit >= 1) return limit;
  throw new CorpusError('invalid-option', `The limit is ${limit}. Give a whole number, 1 or more.`);
}

function formatNamed(given: string): string {
  const name = given.trim().toLowerCase().replace(/^\./, '');
  for (const [format, extensions] of Object.entries(SOUND_FORMATS)) {
    if (format.toLowerCase() === name || extensions.includes(name)) return format;
  }
  const known = Object.keys(SOUND_FORMATS).join(', ');
  throw new CorpusError(
    'invalid-option',
    `"${given}" is not a sound format. Use an extension such as mp3, or one of ${known}.`,
  );
}
