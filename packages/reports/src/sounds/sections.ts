// The report as titled tables of text, from which the terminal, CSV and HTML views are all made.

import type { SoundReport, SoundState } from '@weblode/corpus/sounds';
import { counted, formatCount, formatSize, percent, UNKNOWN } from '../numbers.js';

export interface Section {
  readonly topic: 'density' | 'discovery' | 'formats' | 'similarity' | 'tokens' | 'hubs' | 'files';
  readonly title: string;
  readonly note?: string;
  readonly headings: readonly string[];
  /** The first cell of a row names it. */
  readonly rows: readonly (readonly string[])[];
}

const MEASURES = ['cosine', 'probability', 'overlap'] as const;
const FIELDS = ['name', 'anchor', 'around'] as const;

export function sectionsOf(report: SoundReport): Section[] {
  if (report.density.links === 0) return [density(report), ...files(report)];
  return [
    ...[density, discovery, formats, similarity, similarityByFormat].map((section) =>
      section(report),
    ),
    ...files(report),
    tokens(
      'Commonest tokens',
      report.tokens,
      `In 2004, ${report.study2004.commonestToken} came first overall.`,
    ),
    ...report.formats.map((each) =>
      tokens(`Commonest tokens: ${each.format ?? UNKNOWN}`, each.tokens),
    ),
    hubs('Hub pages', 'page', report.hubs.pages),
    hubs('Hub hosts', 'host', report.hubs.hosts),
  ].filter(({ rows }) => rows.length > 0);
}

function density({ density: here, study2004: { density: then } }: SoundReport): Section {
  return {
    topic: 'density',
    title: 'Density',
    note: 'The figures for 2004 are Knopke’s, from 1.7 million pages.',
    headings: ['measure', 'here', '2004'],
    rows: [
      ['pages', formatCount(here.pages), ''],
      ['pages with sound', formatCount(here.pagesWithSound), ''],
      ['share with sound', percent(here.share, 2), percent(then.share, 2)],
      ['sound files', formatCount(here.files), ''],
      ['sound links', formatCount(here.links), ''],
      ['links per page', here.linksPerPage.toFixed(2), ''],
      ['links per page with sound', here.linksPerSoundPage.toFixed(2), `${then.linksPerSoundPage}`],
      ['most links on a page', formatCount(here.mostLinks), `${then.mostLinks}`],
    ],
  };
}

function discovery({
  discovery: { pagesTo50, pagesTo90 },
  density: { pages },
}: SoundReport): Section {
  const row = (share: string, count: number | null): string[] => [
    share,
    formatCount(count ?? 0),
    percent((count ?? 0) / pages),
  ];
  return {
    topic: 'discovery',
    title: 'Sound found against pages fetched',
    headings: ['files found', 'pages', 'of all pages'],
    rows: [row('50%', pagesTo50), row('90%', pagesTo90)],
  };
}

function formats(report: SoundReport): Section {
  const then: Record<string, number | undefined> = report.study2004.formatShares;
  return {
    topic: 'formats',
    title: 'Formats',
    headings: ['format', 'files', 'share', '2004', 'mean size', 'sizes known'],
    rows: report.formats.map(({ format, files: count, share, meanSize, sized }) => {
      const earlier = then[format ?? UNKNOWN];
      return [
        format ?? UNKNOWN,
        formatCount(count),
        percent(share, 2),
        earlier ? percent(earlier, 2) : '',
        formatSize(meanSize),
        formatCount(sized),
      ];
    }),
  };
}

function similarity(report: SoundReport): Section {
  return {
    topic: 'similarity',
    title: 'How well pages describe their sound',
    note: 'The mean similarity of a file’s name to the words of its link, from 0 to 1.',
    headings: ['name against', ...MEASURES.flatMap((measure) => [measure, `${measure} 2004`])],
    rows: (['anchor', 'around', 'both'] as const).map((field) => [
      field,
      ...MEASURES.flatMap((measure) => [
        report.similarity[field][measure].toFixed(2),
        report.study2004.similarity[field][measure].toFixed(2),
      ]),
    ]),
  };
}

function similarityByFormat(report: SoundReport): Section {
  return {
    topic: 'similarity',
    title: 'Each field against its whole document',
    headings: ['format and field', ...MEASURES, 'cosine 2004'],
    rows: report.formats.flatMap(({ format, similarity: means }) =>
      FIELDS.map((field) => [
        `${format ?? UNKNOWN} ${field}`,
        ...MEASURES.map((measure) => means[field][measure].toFixed(2)),
        format === 'MPEG' ? report.study2004.mpegCosine[field].toFixed(2) : '',
      ]),
    ),
  };
}

function files({ states, agreement }: SoundReport): Section[] {
  if (states.every(({ state }) => state === 'not-fetched')) return [];
  const note = agreement
    ? `Rank correlation of text similarity with audio similarity, over ${counted(agreement.files, 'file')}: ${agreement.correlation?.toFixed(2) ?? UNKNOWN}.`
    : undefined;
  const rows = states.map(({ state, files: count }) => [STATE_WORDS[state], formatCount(count)]);
  return [{ topic: 'files', title: 'Files fetched', note, headings: ['state', 'files'], rows }];
}

function tokens(title: string, tables: SoundReport['tokens'], note?: string): Section {
  const fields = [...FIELDS, 'combined'] as const;
  const rows = tables.combined.map((_, rank) => [
    `${rank + 1}`,
    ...fields.map((field) => {
      const entry = tables[field][rank];
      return entry ? `${entry.token} (${formatCount(entry.count)})` : '';
    }),
  ]);
  return { topic: 'tokens', title, note, headings: ['rank', ...fields], rows };
}

function hubs(title: string, kind: string, list: SoundReport['hubs']['pages']): Section {
  const rows = list.map(({ name, links, files: count }) => [
    name,
    formatCount(links),
    formatCount(count),
  ]);
  return { topic: 'hubs', title, headings: [kind, 'links', 'files'], rows };
}

export const STATE_WORDS: Record<SoundState, string> = {
  'not-fetched': 'not fetched',
  analyzed: 'analysed',
  undecoded: 'with tags only',
  'needs-decoder': 'waiting for ffmpeg',
  dead: 'dead',
  'not-audio': 'not audio',
  'too-large': 'too large',
  failed: 'failed',
};
