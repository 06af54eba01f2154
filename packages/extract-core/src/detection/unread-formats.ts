import { ExtractError } from '../errors.js';
import { UNKNOWN_TYPE } from './media-types.js';

/** What people call the formats whose media type would not tell them. */
const NAMES = new Map(
  Object.entries({
    'application/postscript': 'PostScript',
    'application/vnd.apple.iwork': 'Apple Pages, Numbers or Keynote',
    'application/vnd.ms-project': 'Microsoft Project',
    'application/vnd.ms-works': 'Microsoft Works',
    'application/vnd.wordperfect': 'WordPerfect',
    'application/x-hwp': 'Hangul HWP',
    'application/x-hwp-v5': 'Hangul HWP',
    'application/x-mspublisher': 'Microsoft Publisher',
    'application/x-quattro-pro': 'Quattro Pro',
  }),
);

const WITHOUT_TEXT =
  /^(?:audio|font|model|video)\/|^image\/(?!vnd\.djvu)|font|signature$|\/(?:wasm|x-(?:elf|mach-binary|msdownload|msdos-program))$/;

/** The error for a file that no parser reads. It names the format. */
export function unreadFormat(mime: string): ExtractError {
  const format = NAMES.has(mime) ? `${NAMES.get(mime)} files (${mime})` : mime;
  const problem =
    mime === UNKNOWN_TYPE ? 'The file is of no known type' : `No parser reads ${format}`;
  return new ExtractError('unsupported-type', `${problem}. Convert it to a supported format.`);
}

/** Whether leaving such a file unread may lose text. Pictures, fonts and programs hold none. */
export function mayHoldText(mime: string): boolean {
  return mime !== UNKNOWN_TYPE && !WITHOUT_TEXT.test(mime);
}
