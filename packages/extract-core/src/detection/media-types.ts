import { ExtractError } from '../errors.js';
export const UNKNOWN_TYPE = 'application/octet-stream';

const ODF = 'oasis.opendocument';

/** Other spellings in use, by the name that Tika 3 gives the type. */
const ALIASES: Readonly<Record<string, readonly string[]>> = {
  'application/gzip': [
    ...['application/x-gzip', 'application/x-gunzip', 'application/gzipped'],
    ...['application/gzip-compressed', 'application/x-gzip-compressed', 'gzip/document'],
  ],
  'application/mbox': ['application/x-mbox'],
  'application/msword': ['application/vnd.ms-word'],
  'application/pdf': ['application/x-pdf'],
  'application/rtf': ['text/rtf'],
  'application/vnd.apple.mpegurl': ['application/x-mpegurl'],
  'application/vnd.ms-excel': ['application/msexcel'],
  'application/vnd.ms-powerpoint': ['application/mspowerpoint'],
  ...Object.fromEntries(
    ['text', 'spreadsheet', 'presentation', 'graphics', 'chart', 'formula']
      .flatMap((kind) => [kind, `${kind}-template`])
      .concat('text-master', 'text-web')
      .map((kind) => [`application/vnd.${ODF}.${kind}`, [`application/x-vnd.${ODF}.${kind}`]]),
  ),
  'application/xml': ['text/xml', 'application/x-xml'],
  'application/zip': ['application/x-zip-compressed'],
  'audio/midi': ['audio/mid', 'audio/x-midi'],
  'audio/mp4': ['audio/x-m4a', 'audio/x-mp4a'],
  'audio/mpeg': ['audio/mp3', 'audio/x-mpeg'],
  'audio/vnd.wave': ['audio/wav', 'audio/wave', 'audio/x-wav'],
  'audio/x-aiff': ['audio/aiff'],
  'audio/x-flac': ['audio/flac'],
  'audio/x-mpegurl': ['audio/mpegurl'],
  'audio/x-scpls': ['audio/scpls', 'application/pls'],
  'image/bmp': ['image/x-ms-bmp', 'image/x-bmp'],
  'image/jpeg': ['image/jpg', 'image/pjpeg'],
  'text/csv': ['application/csv', 'text/comma-separated-values'],
  'text/javascript': ['application/javascript', 'application/x-javascript'],
  'text/markdown': ['text/x-markdown', 'text/x-web-markdown'],
};

const CANONICAL = new Map(
  Object.entries(ALIASES).flatMap(([type, aliases]) => aliases.map((alias) => [alias, type])),
);

const SUPERTYPES = new Map(
  Object.entries({
    'application/java-archive': 'application/zip',
    'application/json': 'text/plain',
    'application/mbox': 'text/plain',
    'application/sql': 'text/plain',
    'application/toml': 'text/plain',
    'application/vnd.android.package-archive': 'application/java-archive',
    'application/vnd.apple.mpegurl': 'audio/x-mpegurl',
    'application/x-gtar': 'application/x-tar',
    'application/x-ndjson': 'text/plain',
    'application/x-sh': 'text/plain',
    'application/x-subrip': 'text/plain',
    'application/x-tex': 'text/plain',
    'application/x-tika-ooxml': 'application/zip',
    'application/xml': 'text/plain',
    'audio/opus': 'audio/ogg',
    'audio/speex': 'audio/ogg',
    'audio/vorbis': 'audio/ogg',
    'audio/x-mpegurl': 'text/plain',
    'audio/x-oggflac': 'audio/ogg',
    'audio/x-scpls': 'text/plain',
    'message/rfc822': 'text/plain',
    'multipart/related': 'message/rfc822',
  }),
);

export const SUBTYPES: readonly string[] = [...SUPERTYPES.keys()];

/** A type in lower case, without parameters, as Tika 3 spells it. */
export function essenceOf(type: string): string {
  const essence = type.split(';', 1)[0].trim().toLowerCase();
  return CANONICAL.get(essence) ?? essence;
}

export function charsetOf(type: string | undefined): string | undefined {
  return type?.match(/;\s*charset\s*=\s*["']?([^\s;"']+)/i)?.[1];
}

export function aliasesOf(type: string): readonly string[] {
  return Object.hasOwn(ALIASES, type) ? ALIASES[type] : [];
}

/** The more general type whose parser can also read this one, if there is any. */
export function supertypeOf(type: string): string | null {
  const listed = SUPERTYPES.get(type);
  if (listed) return listed;
  if (type.endsWith('+xml')) return 'application/xml';
  if (type.endsWith('+json')) return 'application/json';
  if (type.endsWith('+zip')) return 'application/zip';
  return type.startsWith('text/') && type !== 'text/plain' ? 'text/plain' : null;
}

/** A type, then its supertypes from the nearest. */
export function lineageOf(type: string): string[] {
  const supertype = supertypeOf(type);
  return supertype ? [type, ...lineageOf(supertype)] : [type];
}

export function isTextType(type: string): boolean {
  return lineageOf(type).includes('text/plain');
}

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
