import type { SoundReport } from '@weblode/corpus/sounds';
import { type Html, html, htmlPage } from '../html.js';
import { counted } from '../numbers.js';
import { discoveryChart, formatChart, similarityChart } from './charts.js';
import { type Section, sectionsOf } from './sections.js';

const STYLE = html`
:root { --here: #1a7f64 } body { max-width: 48rem } h2 { margin: 2.2rem 0 .6rem } section { overflow-x: auto }
svg text { fill: var(--quiet); font-size: 11px } table { font-variant-numeric: tabular-nums }
.curve { fill: none; stroke: var(--here); stroke-width: 2 } .area { fill: var(--here); opacity: .15 }
.here { fill: var(--here) } .earlier { fill: #8888 }
th, td { border-bottom: 1px solid var(--line); padding: .25rem .5rem; text-align: right }
tr > :first-child, .tokens :is(th, td) { text-align: left } .hubs td:first-child { overflow-wrap: anywhere }
`;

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
