import type { SoundFeatures } from '@weblode/sound-features';
import type { LinkDocument, SoundFormat } from '@weblode/sound-links';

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
export interface SoundFile {
  url: string;
  /** By the bytes once they have been seen; until then by the extension or the declared type. */
  format: SoundFormat | null;
  state: SoundState;
  /** The particulars of any state but the first two. */
  detail: string | null;
  /** In bytes. */
  size: number | null;
  /** In seconds. */
  duration: number | null;
  sampleRate: number | null;
  channels: number | null;
  /** Such as `title`, `artist`, `album` and `genre`. */
  tags: Readonly<Record<string, string>>;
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
