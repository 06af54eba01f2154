import {
  ExtractError,
  identify,
  type Metadata,
  type ReadOptions,
  readDocument,
} from '@weblode/extract-core';
import { mediaParsers } from '@weblode/extract-media';
import { formatOfType, type SoundFormat } from '@weblode/sound-links';

/** An `ExtractorPool` is one. */
export interface Reader {
  detect(bytes: Uint8Array): Promise<{ mime: string }>;
  extract(
    bytes: Uint8Array,
    options: Pick<ReadOptions, 'language' | 'signal'>,
  ): Promise<{ metadata: Metadata }>;
}

export const IN_PROCESS: Reader = {
  detect: (content) => identify({ content }),
  extract: (content, options) => readDocument({ content }, { ...options, parsers: mediaParsers }),
};

const LONGEST_TAG = 1000;
const TAG_KEYS = {
  title: 'dc:title',
  artist: 'xmpDM:artist',
  album: 'xmpDM:album',
  composer: 'xmpDM:composer',
  genre: 'xmpDM:genre',
  date: 'xmpDM:releaseDate',
  comment: 'xmpDM:logComment',
};

/** Types that may hold sound though they do not say so. Only decoding can tell. */
const CONTAINERS = new Map<string, SoundFormat | null>([
  ['video/mp4', 'AAC'],
  ['video/x-ms-asf', 'WMA'],
  ['application/vnd.ms-asf', 'WMA'],
  ['application/vnd.rn-realmedia', 'RealAudio'],
  ['video/webm', null],
  ['application/octet-stream', null],
]);

interface Kind {
  readonly mime: string;
  readonly format: SoundFormat | null;
  readonly isAudio: 'yes' | 'no' | 'perhaps';
}

export interface Headers {
  /** In seconds. */
  duration: number | null;
  sampleRate: number | null;
  channels: number | null;
  /** Such as `title`, `artist`, `album` and `genre`. */
  tags: Readonly<Record<string, string>>;
}

/** By the bytes alone, since a name and a declared type are what is being checked. */
export async function kindOf(reader: Reader, bytes: Uint8Array): Promise<Kind> {
  const { mime } = await reader.detect(bytes);
  const format = formatOfType(mime);
  if (format || /^audio\/(?!.*(?:mpegurl|scpls))/.test(mime))
    return { mime, format, isAudio: 'yes' };
  const isAudio = CONTAINERS.has(mime) && bytes.length > 0 ? 'perhaps' : 'no';
  return { mime, format: CONTAINERS.get(mime) ?? null, isAudio };
}

/** Damaged tags are no reason not to try the samples, so they count as none. */
export async function readHeaders(
  reader: Reader,
  bytes: Uint8Array,
  signal?: AbortSignal,
): Promise<Headers> {
  const metadata = await reader.extract(bytes, { language: false, signal }).then(
    (document) => document.metadata,
    (error): Metadata => {
      if (error instanceof ExtractError) return {};
      throw error;
    },
  );
  const tags = Object.entries(TAG_KEYS)
    .filter(([, key]) => metadata[key])
    .map(([name, key]) => [name, [metadata[key]].flat().join(', ').slice(0, LONGEST_TAG)]);
  const count = (key: string): number | null => {
    const value = Math.round(Number(metadata[key]));
    return value > 0 && value < 2 ** 31 ? value : null;
  };
  return {
    duration: Number(metadata['xmpDM:duration']) || null,
    sampleRate: count('xmpDM:audioSampleRate'),
    channels: count('channels'),
    tags: Object.fromEntries(tags),
  };
}
