import type { SoundHit, SoundRow } from '@weblode/corpus/sounds';
import { formatDuration, formatSize, UNKNOWN } from '@weblode/reports';
import type { Layout } from '../../terminal/rows.js';
import { bold, cyan, dim } from '../../terminal/style.js';
import type { Column } from '../../terminal/table.js';
import { counted, printable } from '../../terminal/text.js';

const FIELDS = [
  ...['url', 'format', 'page', 'name', 'anchor', 'around'],
  ...['nameText', 'anchorText', 'beforeText', 'afterText'],
  ...['state', 'size', 'duration', 'sampleRate', 'channels', 'tags'],
] as (keyof SoundRow)[];

const COLUMNS: Column<SoundRow>[] = [
  { heading: 'format', value: kindOf },
  { heading: 'name', value: ({ name }) => name.join(' '), maxWidth: 28 },
  { heading: 'anchor', value: ({ anchorText }) => anchorText, maxWidth: 28 },
  { heading: 'around', value: ({ around }) => around.join(' '), maxWidth: 36 },
  { heading: 'url', value: ({ url }) => url },
];

export const LINK_LAYOUT: Layout<SoundRow> = { fields: FIELDS, columns: COLUMNS };

export const HIT_LAYOUT: Layout<SoundHit> = {
  fields: [...FIELDS, 'score', 'links'],
  render: renderHit,
};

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
