import { PassThrough } from 'node:stream';
import { pathToFileURL } from 'node:url';
import {
  soundsAnalyzeJob,
  soundsFilesJob,
  soundsListJob,
  soundsSearchJob,
  soundsSimilarJob,
} from '@weblode/corpus/jobs';
import type {
  AnalyzedSound,
  AnalyzeOptions,
  AnalyzeSummary,
  SoundHit,
  SoundOptions,
  SoundRow,
  SoundState,
} from '@weblode/corpus/sounds';
import { formatDuration, formatSize, STATE_WORDS, UNKNOWN } from '@weblode/reports';
import { type CommandGroup, defineCommand, jobCommand } from '../command.js';
import type { Layout } from '../terminal/rows.js';
import { bold, counted, cyan, dim, formatCount, printable } from '../terminal/text.js';
import { soundsReportCommand } from './sounds-report.js';

const FACTS = ['size', 'duration', 'sampleRate', 'channels', 'tags'] as const;
const FIELDS = [
  ...['url', 'format', 'page', 'name', 'anchor', 'around'],
  ...['nameText', 'anchorText', 'beforeText', 'afterText'],
  ...['state', ...FACTS],
] as (keyof SoundRow)[];

const LINK_LAYOUT: Layout<SoundRow> = {
  fields: FIELDS,
  columns: [
    { heading: 'format', value: kindOf },
    { heading: 'name', value: ({ name }) => name.join(' '), maxWidth: 28 },
    { heading: 'anchor', value: ({ anchorText }) => anchorText, maxWidth: 28 },
    { heading: 'around', value: ({ around }) => around.join(' '), maxWidth: 36 },
    'url',
  ],
};

const HIT_LAYOUT: Layout<SoundHit> = { fields: [...FIELDS, 'score', 'links'], render: renderHit };

const ANALYSIS_LAYOUT: Layout<AnalyzedSound> = {
  fields: ['url', 'state', 'detail', 'format', ...FACTS, 'features'],
  render: (sound) =>
    `${sound.state.padEnd(13)}  ${printable(sound.url)}  ${dim(printable(findingsOf(sound)))}`,
};

const list = jobCommand(soundsListJob, {
  examples: ['weblode sounds list', 'weblode sounds list --format wav --csv > captions.csv'],
  async print(links, context, input) {
    const count = await context.print(links, LINK_LAYOUT);
    if (count === 0) context.note(nothingFound('No sound link was found.', input));
    else context.note(`${counted(count, 'sound link')}.`);
  },
});

const files = jobCommand(soundsFilesJob, {
  examples: ['weblode sounds files --format mp3 --csv'],
  async print(rows, context) {
    const count = await context.print(rows, LINK_LAYOUT);
    context.note(`${counted(count, 'sound file')}.`);
  },
});

const search = jobCommand(soundsSearchJob, {
  operand: 'query',
  takesWords: true,
  examples: [
    'weblode sounds search "chopin nocturne"',
    'weblode sounds search drum loop --format wav --max-duration 10',
  ],
  async print(hits, context, input) {
    if ((await context.print(hits, HIT_LAYOUT)) > 0) return;
    context.note(nothingFound(`No sound matches ${printable(input.query)}.`, input));
  },
});

const analyze = defineCommand({
  ...soundsAnalyzeJob,
  examples: ['weblode sounds analyze', 'weblode sounds analyze --scope any --limit 20 --json'],
  async run(input, context) {
    // Each file's result is printed as it comes.
    const results = new PassThrough({ objectMode: true });
    const here = {
      localFiles: true,
      onResult: (sound) => results.write(sound),
    } satisfies AnalyzeOptions;
    const [summary] = await Promise.all([
      soundsAnalyzeJob.run({ ...input, ...here }, context).finally(() => results.end()),
      context.print(results, ANALYSIS_LAYOUT),
    ]);
    for (const line of summaryOf(summary)) context.note(line);
    const waiting = summary.states['needs-decoder'];
    if (!waiting) return;
    context.warn(
      `Only the tags of ${counted(waiting, 'file')} were read: MP3, FLAC, Ogg and AAC need ffmpeg, which was not found. ` +
        'Install it, or name it in WEBLODE_FFMPEG, and run this again.',
    );
  },
});

const similar = defineCommand({
  ...soundsSimilarJob,
  operand: 'url',
  examples: [
    'weblode sounds similar https://example.org/loops/funk.wav --limit 5',
    'weblode sounds similar loops/funk.wav',
  ],
  async run({ url: address, ...input }, context) {
    const url = /^\w{2,}:/.test(address) ? address : pathToFileURL(address).href;
    const hits = await soundsSimilarJob.run({ ...input, url }, context);
    const count = await context.print(hits, HIT_LAYOUT);
    if (count === 0) context.note('There is no other analysed file to compare it with.');
  },
});

export const soundsCommand: CommandGroup = {
  name: 'sounds',
  summary: 'List, search, analyse and report on the sound files that pages link to',
  commands: [list, files, soundsReportCommand, search, analyze, similar],
};

function nothingFound(message: string, { minDuration, maxDuration }: SoundOptions): string {
  if ((minDuration ?? maxDuration) === undefined) return message;
  return `${message} A duration is known only after \`weblode sounds analyze\`.`;
}

function kindOf({ format, state }: SoundRow): string {
  if (state === 'not-audio') return 'not audio';
  return `${format ?? UNKNOWN}${state === 'dead' ? ', dead' : ''}`;
}

function renderHit(hit: SoundHit): string {
  const { tags, duration, size, links } = hit;
  const title = [tags.artist, tags.title ?? hit.nameText].filter(Boolean).join(': ');
  const facts = [
    kindOf(hit),
    ...(duration === null ? [] : [formatDuration(duration)]),
    ...(size === null ? [] : [formatSize(size)]),
    `score ${hit.score.toFixed(2)}`,
  ];
  const others = links > 1 ? ` (and ${counted(links - 1, 'more link')})` : '';
  const words = `${hit.beforeText} [${hit.anchorText || '♪'}] ${hit.afterText}`.trim();
  return [
    `${bold(printable(title))}  ${dim(facts.join(', '))}`,
    cyan(printable(hit.url)),
    `  ${printable(words)}`,
    `  ${dim(`on ${printable(hit.page)}${others}`)}\n`,
  ].join('\n');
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
  const others = remarks.flatMap(([count, remark]) =>
    count > 0 ? `${counted(count, 'file')} ${remark}.` : [],
  );
  return [counts.length > 0 ? `${counts.join(', ')}.` : 'No sound file was fetched.', ...others];
}
