import type { Sequence } from './events.js';

const SET_TEMPO = 0x51;
const DEFAULT_MICROSECONDS_PER_BEAT = 500_000;

/** Seconds until the last event, following every change of tempo. */
export function durationOf({ division, tracks }: Sequence): number {
  const end = tracks.reduce((longest, track) => Math.max(longest, track.length), 0);
  if (division < 0) return end / (-(division >> 8) * (division & 0xff));
  const changes = tracks
    .flatMap(({ events }) =>
      events.filter(({ type, data }) => type === SET_TEMPO && data.length === 3),
    )
    .sort((a, b) => a.tick - b.tick);
  let elapsed = 0;
  let since = 0;
  let tempo = DEFAULT_MICROSECONDS_PER_BEAT;
  for (const { tick, data } of changes) {
    elapsed += (tick - since) * tempo;
    since = tick;
    tempo = data.readUIntBE(0, 3);
  }
  return (elapsed + (end - since) * tempo) / division / 1e6;
}
