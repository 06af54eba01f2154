import { ExtractError } from '../errors.js';
import type { Limits } from '../limits.js';
import type { Detector, Parser } from '../parser.js';

export interface ReadOptions {
  /** Tried in order, before the built-in ones. */
  readonly parsers?: readonly Parser[];
  /** Tried in order, before the built-in detection. */
  readonly detectors?: readonly Detector[];
  /** Skips detection, and reads the file as this type. */
  readonly mime?: string;
  readonly password?: string;
  /** Read text from images and scanned pages. */
  readonly ocr?: boolean;
  /** Keep only a web page's main content, without its menus, footers and the like. */
  readonly main?: boolean;
  /** False skips language detection, and so never loads its model. */
  readonly language?: boolean;
  /** Says that only content and warnings are wanted, so a web page's language, byline and metadata may be left unread. */
  readonly contentOnly?: boolean;
  /**
   * What to do with inner files: `parse` them (the default), `skip` them, or `keep`, which also
   * gives each direct child its bytes as `content`.
   */
  readonly embedded?: 'parse' | 'skip' | 'keep';
  readonly limits?: Partial<Limits>;
  readonly signal?: AbortSignal;
}

/** @throws {ExtractError} `invalid-argument` */
export function checkOptions({ mime, embedded = 'parse' }: ReadOptions): void {
  if (mime && !mime.includes('/')) {
    throw new ExtractError('invalid-argument', `"${mime}" is not a media type, such as text/csv.`);
  }
  if (!['parse', 'skip', 'keep'].includes(embedded)) {
    throw new ExtractError('invalid-argument', 'embedded must be "parse", "skip" or "keep".');
  }
}
