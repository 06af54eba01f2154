import { termsOf } from './terms.js';

/** Words, each with how far it raises the log-odds that a link leads to what is wanted. */
export type Prior = ReadonlyMap<string, number>;

/** The pages that nearly every site has, and that are about nothing but the site. */
const HOUSEKEEPING = `login signin signup register logout account password cart checkout privacy terms
  cookie legal imprint impressum copyright license contact jobs careers advertise share print reply
  comments edit`;

const AUDIO = `audio sound listen mp3 wav aiff ogg flac m4a midi podcast playlist audiobook
  hören hörprobe hörbuch écouter écoute escuchar sonido ascolta ouvir áudio luister geluid
  слушать аудио звук подкаст 試聴 音声 音源 试听 音频 듣기 오디오`;

const WHAT_IS_RECORDED = `download sample demo track music song album discography recording episode
  radio broadcast sermon lecture interview speech voice loop remix mix sfx ringtone instrument
  pronunciation clip media play player
  musik lied musique chanson música canción musica muziek музыка песни 音楽 楽曲 音乐 歌曲 음악`;

function weighted(words: string, weight: number): [string, number][] {
  return termsOf(words).map((term) => [term, weight]);
}

export function soundPrior(): Prior {
  return new Map([
    ...weighted(HOUSEKEEPING, -1),
    ...weighted(WHAT_IS_RECORDED, 1),
    ...weighted(AUDIO, 2),
  ]);
}

export function topicPrior(terms: readonly string[]): Prior {
  return new Map([...weighted(HOUSEKEEPING, -1), ...terms.map((term) => [term, 3] as const)]);
}
