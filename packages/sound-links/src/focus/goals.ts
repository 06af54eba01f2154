import { ENGLISH_STOP_WORDS, words } from '@weblode/text';
import { SoundLinksError } from '../errors.js';
import { looksLikeSound } from '../links/find.js';
import type { Visit } from './crawl-shapes.js';
import { remember } from './remember.js';

const SOUNDS_REMEMBERED = 20_000;
/** A topic's word counts half when it occurs once, and once more for each so many words of text. */
const WORDS_A_MENTION = 500;

const PLURAL = /(?<=[a-z]{2}[^s])s$/;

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

/** What a crawl is looking for. */
export interface Goal {
  readonly name: string;
  /** Words, each with how far it raises the log-odds that a link leads to what is wanted. */
  readonly prior: ReadonlyMap<string, number>;
  /** The prior log-odds that a feed or a playlist adds. */
  readonly listingPrior: number;
  /** How much of it a page held, from 0 to 1. What it holds is added to `found`. */
  yieldOf(visit: Visit, found: Map<string, number>): number;
}

/** @throws {SoundLinksError} `invalid-option` */
export function goalOf(focus: string): Goal {
  const dull = weighted(HOUSEKEEPING, -1);
  if (focus.trim().toLowerCase() === 'sound') {
    const prior = new Map([...dull, ...weighted(WHAT_IS_RECORDED, 1), ...weighted(AUDIO, 2)]);
    return { name: 'sound', prior, listingPrior: 8, yieldOf: soundYield };
  }
  const terms = [...new Set(termsOf(focus))].sort();
  if (terms.length === 0) {
    throw new SoundLinksError(
      'invalid-option',
      `The focus "${focus}" has no word to look for. Give "sound", or the words of a topic.`,
    );
  }
  return {
    name: `topic ${terms.join(' ')}`,
    prior: new Map([...dull, ...weighted(focus, 3)]),
    listingPrior: 0,
    yieldOf: ({ content }) => relevance(content?.text ?? '', terms),
  };
}

/** A sound counts less each time it is met: a player in a site's footer should teach nothing. */
function soundYield({ reason, links }: Visit, found: Map<string, number>): number {
  const sounds = links.filter((link) => link.element === 'audio' || looksLikeSound(link));
  let best = reason === 'sound' ? 1 : 0;
  for (const url of new Set(sounds.map((link) => link.url.split('#', 1)[0]))) {
    const times = (found.get(url) ?? 0) + 1;
    best = Math.max(best, 1 / times);
    remember(found, url, times, SOUNDS_REMEMBERED);
  }
  return best;
}

/** Each term's count saturates, as in BM25, so that a page must hold them all to score high. */
function relevance(text: string, terms: readonly string[]): number {
  const all = termsOf(text);
  const counts = new Map(terms.map((term) => [term, 0]));
  for (const word of all) {
    const count = counts.get(word);
    if (count !== undefined) counts.set(word, count + 1);
  }
  const half = 1 + all.length / WORDS_A_MENTION;
  return (
    [...counts.values()].reduce((sum, count) => sum + count / (count + half), 0) / terms.length
  );
}

function weighted(words: string, weight: number): [string, number][] {
  return termsOf(words).map((term) => [term, weight]);
}

/** The words by which links are compared: without stop words, and with plurals folded. */
export function termsOf(text: string, split: (text: string) => string[] = words): string[] {
  return split(text)
    .filter((word) => !ENGLISH_STOP_WORDS.has(word))
    .map((word) => (word.endsWith('s') ? word.replace(PLURAL, '') : word));
}
