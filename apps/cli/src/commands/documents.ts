import type { DocumentPassage, Highlight, PassageHit, SearchHit } from '@weblode/corpus';
import {
  copyJob,
  flag,
  labelJob,
  relabelJob,
  removeJob,
  searchJob,
  text,
} from '@weblode/corpus/jobs';
import { piecesOf } from '@weblode/reports';
import { defineCommand, jobCommand } from '../command.js';
import { bold, counted, cyan, mark, printable } from '../terminal/text.js';

export const searchCommand = jobCommand(searchJob, {
  operand: 'query',
  takesWords: true,
  examples: [
    'weblode search granular synthesis',
    "weblode search 'How do I cancel a query?' --passages",
    `weblode search '"foreign key" trig* -sqlite' --where lang:en --limit 30`,
  ],
  async print(hits, context, { query, passages }) {
    const fields = passages
      ? ['id', 'url', 'headings', 'text', 'hash', 'score', 'title']
      : ['id', 'title', 'score', 'snippet'];
    await context.print(hits, { fields: fields as 'id'[], render: renderHit });
    if (hits.length === 0) context.note(`No document matches ${printable(query)}.`);
  },
});

export const labelCommand = defineCommand({
  ...labelJob,
  options: {
    ...labelJob.options,
    label: { ...labelJob.options.label, help: 'The label', required: undefined },
    clear: flag('Take their labels away instead'),
  },
  either: [...(labelJob.either ?? []), ['label', 'clear']],
  operand: 'label',
  examples: [
    "weblode label reference --where 'url:*/sql-*'",
    'weblode label --clear --where label:draft',
  ],
  async run({ label = null, ...selected }, context) {
    const answer = await labelJob.run({ ...selected, label }, context);
    const documents = counted(answer.labelled, 'document');
    await context.conclude(
      answer,
      label === null ? `Unlabelled ${documents}.` : `Labelled ${documents} "${printable(label)}".`,
    );
  },
});

export const relabelCommand = jobCommand(relabelJob, {
  operand: 'label',
  examples: ['weblode relabel refrence --to reference', 'weblode relabel draft --delete'],
  print: (answer, context) =>
    context.conclude(answer, `Changed ${counted(answer.changed, 'document')}.`),
});

export const removeCommand = jobCommand(removeJob, {
  examples: ["weblode remove --where 'url:*/drafts/*'"],
  print: (answer, context) =>
    context.conclude(answer, `Removed ${counted(answer.removed, 'document')}.`),
});

export const copyCommand = defineCommand({
  ...copyJob,
  options: {
    from: text('FILE|URL', 'The corpus to copy (default: WEBLODE_DB, else weblode.db)'),
    ...copyJob.options,
  },
  database: false,
  examples: [
    'weblode copy --from weblode.db --to postgres://localhost/weblode',
    'weblode copy --from postgres://localhost/weblode --to backup.db',
  ],
  async run({ from, ...input }, context) {
    await context.openCorpus({ location: from });
    const { location, ...counts } = await copyJob.run(input, context);
    const copied = `${counted(counts.documents, 'document')} and ${counted(counts.urls, 'URL')}`;
    await context.conclude(counts, `Copied ${copied} from ${context.location} to ${location}.`);
  },
});

function renderHit(hit: SearchHit | PassageHit): string {
  if ('text' in hit) return renderPassage(hit);
  const title = hit.title === null ? [] : [bold(printable(hit.title))];
  return `${[...title, cyan(printable(hit.id)), marked(hit.snippet, hit.highlights)].join('\n')}\n`;
}

export function renderPassage(passage: DocumentPassage & Partial<PassageHit>): string {
  const path = passage.headings.join(' > ') || passage.title;
  const lines = [cyan(printable(passage.url)), marked(passage.text, passage.highlights ?? [])];
  return `${[...(path ? [bold(printable(path))] : []), ...lines].join('\n')}\n`;
}

/** Indented, with its matches marked. */
function marked(text: string, highlights: Highlight[]): string {
  const indented = (piece: string): string => piece.split('\n').map(printable).join('\n  ');
  const pieces = piecesOf({ text, highlights }).map(indented);
  return `  ${pieces.map((piece, place) => (place % 2 ? mark(piece) : piece)).join('')}`;
}
