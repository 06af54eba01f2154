// Standard MIDI Files 1.0 (MIDI Manufacturers Association, RP-001).
import { ExtractError } from '@weblode/extract-core';

export interface MetaEvent {
  readonly track: number;
  readonly tick: number;
  readonly type: number;
  readonly data: Buffer;
}

export interface Sequence {
  /** Ticks in a quarter note; or, if negative, an SMPTE frame rate and ticks in a frame. */
  readonly division: number;
  readonly events: MetaEvent[];
  /** For each track, the tick of its last event of any kind. */
  readonly lengths: number[];
  readonly isCut: boolean;
}

const HEADER_SIZE = 14;
const META = 0xff;
const SET_TEMPO = 0x51;
const DEFAULT_MICROSECONDS_PER_BEAT = 500_000;
const END_OF_TRACK = 0x2f;
/** Data bytes of the system messages from 0xf0 on, which some files hold though none should. */
const SYSTEM_SIZES = [0, 1, 2, 1];

/** Reads the meta events of each track, stepping over the music and over unknown chunks. */
export function readSequence(file: Buffer): Sequence {
  // An RMID file wraps the same data in RIFF.
  const start = file.indexOf('MThd', 0, 'latin1');
  if (start < 0) throw new ExtractError('malformed', 'The file has no MIDI header.');
  if (start + HEADER_SIZE > file.length) {
    throw new ExtractError('truncated', 'The MIDI header is cut short.');
  }
  const declared = file.readUInt16BE(start + 10);
  const [events, lengths]: [MetaEvent[], number[]] = [[], []];
  let at = start;
  while (lengths.length < declared && at + 8 <= file.length) {
    const end = at + 8 + file.readUInt32BE(at + 4);
    if (file.toString('latin1', at, at + 4) === 'MTrk')
      lengths.push(readTrack(file.subarray(at + 8, end), lengths.length, events));
    at = end;
  }
  const isCut = at > file.length || lengths.length < declared;
  return { division: file.readInt16BE(start + 12), events, lengths, isCut };
}

/** Adds to `events`, and gives the track's length. */
function readTrack(data: Buffer, track: number, events: MetaEvent[]): number {
  let tick = 0;
  let at = 0;
  let runningStatus = 0;
  const quantity = (): number => {
    let value = 0;
    for (let left = 4; left > 0 && at < data.length; left--) {
      value = (value << 7) | (data[at] & 0x7f);
      if (data[at++] < 0x80) break;
    }
    return value;
  };
  const sized = (): Buffer => {
    const size = quantity();
    at += size;
    return data.subarray(at - size, at);
  };
  while (at < data.length) {
    tick += quantity();
    const status = data[at] >= 0x80 ? data[at++] : runningStatus;
    if (status === META) {
      const type = data[at++];
      if (type === END_OF_TRACK) break;
      events.push({ track, tick, type, data: sized() });
    } else if (status === 0xf0 || status === 0xf7) sized();
    else if (status > 0xf0) at += SYSTEM_SIZES[status - 0xf0] ?? 0;
    else {
      runningStatus = status;
      at += (status & 0xe0) === 0xc0 ? 1 : 2;
    }
  }
  return tick;
}

/** Seconds until the last event, following every change of tempo. */
export function durationOf({ division, events, lengths }: Sequence): number {
  const end = Math.max(0, ...lengths);
  if (division < 0) return end / (-(division >> 8) * (division & 0xff));
  const changes = events.filter(({ type, data }) => type === SET_TEMPO && data.length === 3);
  let elapsed = 0;
  let since = 0;
  let tempo = DEFAULT_MICROSECONDS_PER_BEAT;
  for (const { tick, data } of changes.sort((a, b) => a.tick - b.tick)) {
    elapsed += (tick - since) * tempo;
    since = tick;
    tempo = data.readUIntBE(0, 3);
  }
  return (elapsed + (end - since) * tempo) / division / 1e6;
}
