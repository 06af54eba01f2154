import type { Output, Parse } from '@weblode/extract-core';
import { bufferOf } from '@weblode/extract-core/binary';
import { writeFormat } from '../audio/format.js';
import { decodeTogether } from '../legacy-text.js';
import { durationOf, readSequence } from './events.js';

const TEXT = 1;
const COPYRIGHT = 2;
const TRACK_NAME = 3;
const LYRIC = 5;
const CUE_POINT = 7;

/** Reads the names, notes and lyrics of a MIDI file, including the .kar karaoke convention. */
export const parse: Parse = async (source, output) => {
  const sequence = readSequence(bufferOf(await source.bytes()));
  if (sequence.isCut) output.warn('truncated', 'The MIDI file ends before its last track does.');
  output.set('tracks', sequence.lengths.length);
  writeFormat({ duration: durationOf(sequence) }, output);
  const worded = sequence.events.filter(({ type }) => type >= TEXT && type <= CUE_POINT);
  const texts = await decodeTogether(worded.map(({ data }) => data));
  const events = worded.map((event, at) => ({ ...event, text: texts[at] }));

  const credits = events.filter(({ type, text }) => type === TEXT && text.startsWith('@T'));
  const [title, artist] = credits.map(({ text }) => text.slice(2));
  const name = events.find(({ track, type }) => track === 0 && type === TRACK_NAME);
  output.set('dc:title', title ?? name?.text);
  output.set('xmpDM:artist', artist);
  output.set('dc:rights', events.find(({ type }) => type === COPYRIGHT)?.text);

  // A .kar file keeps its syllables in plain text events, after headers that start with @.
  const isKaraoke = events.some(({ type, text }) => type === TEXT && /^@[KT]|^\\/.test(text));
  const songs = new Map<string, string>();
  for (const { track, type, text } of events) {
    const isHeader = isKaraoke && type === TEXT && text.startsWith('@');
    if (isHeader) {
      if (/^@[TI]/.test(text)) output.element('p', text.slice(2));
    } else if (type === LYRIC || (isKaraoke && type === TEXT)) {
      const voice = `${track} ${type}`;
      songs.set(voice, (songs.get(voice) ?? '') + text);
    } else if (text.trim()) {
      output.element('p', text.trim());
    }
  }
  for (const song of songs.values()) writeSong(song, output);
};

/** A backslash starts a verse, and a slash or a line end starts a line. */
function writeSong(song: string, output: Output): void {
  for (const verse of song.split('\\')) {
    const lines = verse.split(/[/\r\n]/).filter((line) => line.trim());
    if (lines.length === 0) continue;
    output.start('p');
    lines.forEach((line, i) => {
      if (i > 0) output.element('br');
      output.text(line.trim());
    });
    output.end();
  }
}
