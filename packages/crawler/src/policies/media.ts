import type { Explanation } from '../frontier/outcome.js';
import type { FoundLink } from '../reading/reader.js';

const SOUND_PATH =
  /\.(?:mp[23]|mpga|wav|aif[fc]?|au|flac|og[ga]|opus|m4a|aac|wma|ram?|midi?|kar)$/i;
// Not `.js`: a link to `/wiki/Node.js` is more likely than a link to a script.
const OTHER_MEDIA_PATH =
  /\.(?:png|jpe?g|gif|webp|avif|bmp|ico|svg|tiff?|mp4|m4v|mov|avi|mkv|webm|ogv|wmv|flv|mpe?g|swf|woff2?|ttf|otf|eot|exe|dll|msi|dmg|iso|apk|deb|rpm)$/i;
const SOUND_TYPE = /^(?:audio\/|application\/ogg)/;
const OTHER_MEDIA_TYPE =
  /^(?:image\/|video\/|font\/|text\/css|\w+\/(?:x-)?javascript|application\/wasm)/;
const SOUND_START =
  /^(?:ID3[^ -~]|fLaC|OggS\0|MThd\0|\.snd\0|RIFF.{4}WAVE|FORM.{4}AIF|.{4}ftypM4A|\xff[\xfb\xfa\xf3\xf2])/s;

const SOUND: Explanation = { reason: 'sound' };
const NOT_A_DOCUMENT: Explanation = { reason: 'not-a-document' };

/** Playlists have audio types, but are lists of links. */
export function isPlaylist(url: URL, type = ''): boolean {
  return /\.(?:m3u8?|pls)$/i.test(url.pathname) || /mpegurl|scpls/.test(type);
}

/** Why a link need not be requested at all, to judge by its address and its markup. */
export function mediaByLink(url: URL, link?: FoundLink): Explanation | null {
  const type = link?.type ?? '';
  if (isPlaylist(url, type)) return null;
  const isPlayed = link?.element === 'audio' || link?.element === 'bgsound';
  if (isPlayed || SOUND_PATH.test(url.pathname) || SOUND_TYPE.test(type)) return SOUND;
  const isOther = OTHER_MEDIA_PATH.test(url.pathname) || OTHER_MEDIA_TYPE.test(type);
  return isOther || link?.element === 'source' ? NOT_A_DOCUMENT : null;
}

/** Why a body need not be read, to judge by its declared type and its first bytes. */
export function mediaByResponse(url: URL, type = '', start = ''): Explanation | null {
  if (SOUND_START.test(start)) return SOUND;
  if (isPlaylist(url, type)) return null;
  if (SOUND_TYPE.test(type)) return SOUND;
  return OTHER_MEDIA_TYPE.test(type) ? NOT_A_DOCUMENT : null;
}
