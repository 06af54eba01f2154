export type SoundFormat =
  'MPEG' | 'WAVE' | 'AIFF' | 'AU' | 'FLAC' | 'Ogg' | 'AAC' | 'WMA' | 'RealAudio' | 'MIDI';

/** Each format, with its file extensions. */
export const SOUND_FORMATS: Readonly<Record<SoundFormat, readonly string[]>> = {
  MPEG: ['mp3', 'mp2', 'mpga'],
  WAVE: ['wav'],
  AIFF: ['aif', 'aiff', 'aifc'],
  AU: ['au'],
  FLAC: ['flac'],
  Ogg: ['ogg', 'oga', 'opus'],
  AAC: ['m4a', 'aac'],
  WMA: ['wma'],
  RealAudio: ['ra', 'ram'],
  MIDI: ['mid', 'midi', 'kar'],
};

const BY_EXTENSION = new Map(
  Object.entries(SOUND_FORMATS).flatMap(([format, extensions]) =>
    extensions.map((extension) => [extension, format as SoundFormat] as const),
  ),
);

/** Media subtypes, without any `x-`, that are not also extensions. */
const BY_SUBTYPE = new Map<string, SoundFormat>([
  ['mpeg', 'MPEG'],
  ['mpeg3', 'MPEG'],
  ['wave', 'WAVE'],
  ['vnd.wave', 'WAVE'],
  ['basic', 'AU'],
  ['vorbis', 'Ogg'],
  ['speex', 'Ogg'],
  ['oggflac', 'Ogg'],
  ['mp4', 'AAC'],
  ['aacp', 'AAC'],
  ['ms-wma', 'WMA'],
  ['ms-asf', 'WMA'],
  ['realaudio', 'RealAudio'],
  ['pn-realaudio', 'RealAudio'],
  ['vnd.rn-realaudio', 'RealAudio'],
]);

/** A path that ends like this names an Australian site, not a Sun audio file. */
const AUSTRALIAN_DOMAIN = /\.(?:com|net|org|edu|gov|asn)\.au$/i;

/** Rules out most links before they are taken apart. An escape could hide any extension. */
const MAY_HAVE_EXTENSION = new RegExp(`%|\\.(?:${[...BY_EXTENSION.keys()].join('|')})`, 'i');

/** The format that a URL's extension gives, in any letter case and whatever its query. */
export function formatOfUrl(url: string): SoundFormat | null {
  if (!MAY_HAVE_EXTENSION.test(url)) return null;
  const name = fileNameOf(url);
  return AUSTRALIAN_DOMAIN.test(name) ? null : (BY_EXTENSION.get(extensionOf(name)) ?? null);
}

/** The format that a media type such as `audio/mpeg` gives. */
export function formatOfType(type: string): SoundFormat | null {
  const [, subtype = ''] =
    /^(?:audio\/(?:x-)?|application\/(?=ogg))([\w.-]+)/.exec(type.toLowerCase()) ?? [];
  return BY_SUBTYPE.get(subtype) ?? BY_EXTENSION.get(subtype) ?? null;
}

/** Playlists have audio types, but are lists of links. */
export function isPlaylistType(type: string): boolean {
  return /mpegurl|scpls/.test(type);
}

export function isPlaylist(url: string, type = ''): boolean {
  return isPlaylistType(type) || /^(?:m3u8?|pls)$/.test(extensionOf(fileNameOf(url)));
}

const ORIGIN = /^(?:[a-z][a-z\d+.-]*:)?\/\/[^/]*/i;

/** The last segment of a URL's path, percent-decoded. The URL may be relative. */
export function fileNameOf(url: string): string {
  const path = url.split(/[?#]/, 1)[0].replace(ORIGIN, '');
  const segment = path.slice(path.lastIndexOf('/') + 1);
  // Parameters such as `;jsessionid=…` are no part of the name.
  return percentDecode(segment.replace(/;\w+=.*/, ''));
}

/** In lower case and without its dot, or '' if there is none. */
export function extensionOf(fileName: string): string {
  return /\.([a-z][a-z\d]{0,4})$/i.exec(fileName)?.[1].toLowerCase() ?? '';
}

/** Escapes that are not UTF-8 are read as Latin-1, which older servers used. */
export function percentDecode(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (escapes: string): string => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      const bytes = escapes.slice(1).split('%');
      return bytes.map((hex) => String.fromCharCode(Number.parseInt(hex, 16))).join('');
    }
  });
}
