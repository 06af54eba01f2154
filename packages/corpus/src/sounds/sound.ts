import type { ExaminedSound } from '@weblode/sound-analysis';
import type { SoundFeatures } from '@weblode/sound-features';
import { type LinkDocument, SOUND_FORMATS, type SoundFormat } from '@weblode/sound-links';
import type { TaskOptions, Where } from '../corpus.js';
import { CorpusError } from '../errors.js';

/** What came of fetching a file. */
export type SoundState =
  | 'not-fetched'
  /** Its tags and features are stored. */
  | 'analyzed'
  /** It is audio and its tags are stored, but it has no features: it is MIDI, say, or damaged. */
  | 'undecoded'
  /** The same, but it would have features if ffmpeg were installed. */
  | 'needs-decoder'
  /** The server says that there is no such file. */
  | 'dead'
  /** Something else came, such as HTML under an `.mp3` name. */
  | 'not-audio'
  | 'too-large'
  /** It could not be fetched, for a reason that may pass. */
  | 'failed';

/** What is known of a file, whatever links to it. Null stands for not known. */
export interface SoundFile extends Omit<ExaminedSound, 'state' | 'features'> {
  url: string;
  /** By the bytes once they have been seen; until then by the extension or the declared type. */
  format: SoundFormat | null;
  state: SoundState;
  /** The particulars of any state but the first two. */
  detail: string | null;
}

export interface AnalyzedSound extends SoundFile {
  features: SoundFeatures | null;
}

/** One link: its file, its three fields as tokens, and the same as readable text. */
export interface SoundRow extends SoundFile, LinkDocument {
  /** The id of the document that holds the link. */
  page: string;
  nameText: string;
  anchorText: string;
  beforeText: string;
  afterText: string;
}

/** A file with one of the links to it, which stands for the rest. */
export interface SoundHit extends SoundRow {
  /** Higher is better. */
  score: number;
  /** How many links lead to the file. */
  links: number;
}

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
