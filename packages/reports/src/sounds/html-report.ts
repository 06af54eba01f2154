import type { Discovery, SoundReport } from '@weblode/corpus/sounds';
import { type Html, html, htmlPage } from '../html.js';
import { counted, formatCount, percent, UNKNOWN } from '../numbers.js';
import { type Section, sectionsOf } from './sections.js';

const STYLE = html`
:root { --here: #1a7f64 } body { max-width: 48rem } h2 { margin: 2.2rem 0 .6rem } section { overflow-x: auto }
svg text { fill: var(--quiet); font-size: 11px } table { font-variant-numeric: tabular-nums }
.curve { fill: none; stroke: var(--here); stroke-width: 2 } .area { fill: var(--here); opacity: .15 }
.here { fill: var(--here) } .earlier { fill: #8888 }
th, td { border-bottom: 1px solid var(--line); padding: .25rem .5rem; text-align: right }
tr > :first-child, .tokens :is(th, td) { text-align: left } .hubs td:first-child { overflow-wrap: anywhere }
`;

const WIDTH = 640;
const CURVE = { left: 60, right: 620, top: 12, bottom: 212, height: 256 };
const BARS = { left: 150, length: 420, row: 32 };

interface Pair {
  readonly name: string;
  readonly here: number;
  readonly earlier?: number;
}

const CHARTS: Partial<Record<Section['topic'], (report: SoundReport) => Html>> = {
  discovery: (report) => discoveryChart(report.discovery),
  formats: formatChart,
  similarity: similarityChart,
};

/** One page with no script, which loads nothing from anywhere. */
export function soundReportHtml(report: SoundReport): string {
  const { files, pagesWithSound, pages } = report.density;
  const title = `${counted(files, 'sound file')}, linked from ${pagesWithSound} of ${counted(pages, 'page')}`;
  const sections = sectionsOf(report).map((section, i, all) => {
    const opensTopic = section.topic !== all[i - 1]?.topic;
    return sectionOf(section, opensTopic ? CHARTS[section.topic]?.(report) : undefined);
  });
  return htmlPage(title, STYLE, sections);
}

function sectionOf({ topic, title, note, headings, rows }: Section, chart?: Html): Html {
  return html`<section class="${topic}"><h2>${title}</h2>${chart}
<table><tr>${headings.map((heading) => html`<th>${heading}`)}
${rows.map((row) => html`<tr>${row.map(cellOf)}\n`)}</table>
${note && html`<p class="quiet">${note}</p>`}</section>
`;
}

function cellOf(text: string): Html {
  return /^https?:\/\//i.test(text)
    ? html`<td><a href="${text}" rel="noreferrer">${text}</a>`
    : html`<td>${text}`;
}

function discoveryChart({ points }: Discovery): Html {
  const { left, right, top, bottom, height } = CURVE;
  const all = points[points.length - 1];
  const x = (pages: number): string => (left + ((right - left) * pages) / all.pages).toFixed(1);
  const y = (files: number): string => (bottom - ((bottom - top) * files) / all.files).toFixed(1);
  const steps = `M${left} ${bottom}${points.map(({ pages, files }) => `H${x(pages)}V${y(files)}`).join('')}`;
  return html`<figure><svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="Sound files found against pages fetched">
${ticksTo(all.files).map((files) => html`<path class="grid" d="M${left} ${y(files)}H${right}"/><text x="${left - 8}" y="${y(files)}" dy="4" text-anchor="end">${formatCount(files)}</text>`)}
${ticksTo(all.pages).map((pages) => html`<text x="${x(pages)}" y="${bottom + 18}" text-anchor="middle">${formatCount(pages)}</text>`)}
<path class="area" d="${steps}V${bottom}Z"/><path class="curve" d="${steps}"/>
<path class="even" d="M${left} ${bottom}L${right} ${top}"/>
<text x="${(left + right) / 2}" y="${height - 4}" text-anchor="middle">pages fetched</text>
<text transform="translate(12 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle">files found</text>
</svg><figcaption>The dashed line is an even pace. A focused crawl should rise above it.</figcaption></figure>`;
}

function formatChart({ formats, study2004 }: SoundReport): Html {
  const earlier: Record<string, number | undefined> = study2004.formatShares;
  const pairs = formats.map(({ format, share }) => ({
    name: format ?? UNKNOWN,
    here: share,
    earlier: earlier[format ?? UNKNOWN],
  }));
  return barChart('Share of files', pairs, (share) => percent(share, 1));
}

function similarityChart({ similarity, study2004 }: SoundReport): Html {
  const pairs = (['anchor', 'around', 'both'] as const).map((field) => ({
    name: `name against ${field}`,
    here: similarity[field].cosine,
    earlier: study2004.similarity[field].cosine,
  }));
  return barChart('Mean TF-IDF cosine', pairs, (mean) => mean.toFixed(2));
}

/** Values are from 0 to 1. */
function barChart(title: string, pairs: readonly Pair[], label: (value: number) => string): Html {
  const { left, length, row } = BARS;
  const bar = (kind: string, value: number, y: number): Html =>
    html`<rect class="${kind}" x="${left}" y="${y}" width="${(length * value).toFixed(1)}" height="11"/><text x="${(left + length * value + 6).toFixed(1)}" y="${y + 10}">${label(value)}</text>`;
  const rows = pairs.map(
    ({ name, here, earlier }, i) =>
      html`<text x="${left - 8}" y="${i * row + 16}" text-anchor="end">${name}</text>${bar('here', here, i * row)}${earlier !== undefined && bar('earlier', earlier, i * row + 13)}`,
  );
  return html`<figure><svg viewBox="0 0 ${WIDTH} ${pairs.length * row}" role="img" aria-label="${title}">${rows}</svg>
<figcaption>${title}: here in green, and in 2004 in grey.</figcaption></figure>`;
}

/** Up to six round numbers, from zero. */
function ticksTo(most: number): number[] {
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const step = magnitude * ([1, 2, 5].find((factor) => 5 * factor * magnitude >= most) ?? 10);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => i * step);
}
