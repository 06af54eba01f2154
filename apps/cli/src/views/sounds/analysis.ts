import { PassThrough } from 'node:stream';
import type { AnalyzedSound, AnalyzeSummary, SoundState } from '@weblode/corpus/sounds';
import { formatDuration, STATE_WORDS, UNKNOWN } from '@weblode/reports';
import type { Context } from '../../context.js';
import type { Layout } from '../../terminal/rows.js';
import { dim } from '../../terminal/style.js';
import { counted, formatCount, printable } from '../../terminal/text.js';

const LAYOUT: Layout<AnalyzedSound> = {
  fields: [
    'url',
    'state',
    'detail',
    'format',
    'size',
    'duration',
    'sampleRate',
    'channels',
    'tags',
    'features',
  ],
  render: (sound) =>
    `${sound.state.padEnd(13)}  ${printable(sound.url)}  ${dim(printable(findingsOf(sound)))}`,
};

/** Prints each file's result as it comes, and then the summary. */
export async function printAnalysis(
  analyze: (onResult: (sound: AnalyzedSound) => void) => Promise<AnalyzeSummary>,
  context: Context,
): Promise<void> {
  const results = new PassThrough({ objectMode: true });
  const [summary] = await Promise.all([
    analyze((sound) => results.write(sound)).finally(() => results.end()),
    context.print(results, LAYOUT),
  ]);
  for (const line of summaryOf(summary)) context.note(line);
  const waiting = summary.states['needs-decoder'];
  if (!waiting) return;
  context.warn(
    `Only the tags of ${counted(waiting, 'file')} were read: MP3, FLAC, Ogg and AAC need ffmpeg, which was not found. ` +
      'Install it, or name it in WEBLODE_FFMPEG, and run this again.',
  );
}

function findingsOf({ format, duration, features, detail }: AnalyzedSound): string {
  if (!features) return detail ?? '';
  const { loudness, centroid, tempo } = features;
  return [
    format ?? UNKNOWN,
    formatDuration(duration),
    `${loudness.toFixed(1)} dB`,
    `centroid ${Math.round(centroid)} Hz`,
    ...(tempo === null ? [] : [`${Math.round(tempo)} bpm`]),
  ].join(', ');
}

function summaryOf({ states, done, outOfScope, unfetchable, left }: AnalyzeSummary): string[] {
  const counts = Object.entries(states).map(
    ([state, count]) => `${formatCount(count)} ${STATE_WORDS[state as SoundState]}`,
  );
  const remarks: [number, string][] = [
    [done, 'done earlier; --refresh fetches again'],
    [outOfScope, 'left out as out of scope; --scope any allows other hosts'],
    [unfetchable, 'left out, with no HTTP address'],
    [left, 'left for another run'],
  ];
  return [
    counts.length > 0 ? `${counts.join(', ')}.` : 'No sound file was fetched.',
    ...remarks
      .filter(([count]) => count > 0)
      .map(([count, remark]) => `${counted(count, 'file')} ${remark}.`),
  ];
}
