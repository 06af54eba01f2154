import type { Example } from '@weblode/corpus/mining';
import { type Html, html, htmlPage } from '../html.js';
import { formatCount, percent } from '../numbers.js';
import { plotOfPatterns } from './plot.js';
import {
  familiesOf,
  gainOf,
  isNoise,
  piecesOf,
  type Report,
  type Row,
  remarksOn,
  shareOf,
  summaryOf,
  type Totals,
  totalsOf,
  warningsOf,
} from './report.js';

const STYLE = html`
:root { --for: #1a7f64; --against: #c2542d } td { overflow-wrap: anywhere } p { margin: .2rem 0 }
code, .name { font-family: ui-monospace, monospace } .warning { color: var(--against) }
svg text { fill: var(--quiet); font-size: 12px; text-anchor: middle } svg .up { text-anchor: end }
svg .name { fill: currentColor; text-anchor: start; pointer-events: none } .pointer { stroke: var(--quiet) }
.major { fill: var(--for) } .minor { fill: transparent; stroke: var(--for); opacity: .5 }
tr:target { background: #8882 }
th, td { border-bottom: 1px solid var(--line); padding: .5rem; text-align: left; vertical-align: top }
th, .figure { white-space: nowrap; font-variant-numeric: tabular-nums }
.bar { width: 8rem; height: .5rem; background: var(--line) } .bar div { height: 100% }
.positive div { background: var(--for) } .negative div { background: var(--against) }
`;

const PLOT = { width: 860, height: 424 };

export interface PatternReportOptions {
  /** What a cover labelled its pages. */
  label?: string;
  /** A command that lists the matches, to show to the reader. */
  command?: string;
}

/** One page with no script, which loads nothing from anywhere. */
export function patternReportHtml(
  report: Report,
  { label, command }: PatternReportOptions = {},
): string {
  const { rows, sides } = report;
  const title = `What tells ${sides.positive} from ${sides.negative}`;
  const body = html`<p>${summaryOf(report, label).join(' ')}</p>
${warningsOf(report).map((warning) => html`<p class="warning">${warning}</p>`)}
${command && html`<p>To see the matches: <code>${command}</code></p>`}
${rows.length > 0 && findingsOf(report)}`;
  return htmlPage(title, STYLE, body);
}

function findingsOf(report: Report): Html {
  const totals = totalsOf(report);
  const { lines, texts, dots } = plotOfPatterns(report, { ...PLOT, names: report.sides });
  return html`<figure><svg viewBox="0 0 ${PLOT.width} ${PLOT.height}" role="img" aria-label="Positive share against negative share">
${lines.map(({ kind, path }) => html`<path class="${kind}" d="${path}"/>`)}
${texts.map(({ kind, text, transform }) => html`<text class="${kind}" transform="${transform}">${text}</text>`)}
${dots.map(({ kind, row, title, x, y }) => html`<a href="#row-${row.foldedUnder ?? row.rank}"><circle class="${kind}" cx="${x}" cy="${y}" r="5"><title>${title}</title></circle></a>`)}
</svg>
<figcaption>The best patterns are at the top left. On the dashed line, both sides match equally often. Hollow dots repeat a better row, or do no better than chance.</figcaption></figure>
<table>
<tr><th>Rank<th>Pattern and example<th>${formatCount(totals.positives)} positive<th>${formatCount(totals.negatives)} negative<th>Gain
${familiesOf(report.rows).map(({ row, folded }, i) => tableRowOf(i + 1, row, folded, totals))}
</table>`;
}

function tableRowOf(number: number, row: Row, folded: Row[], totals: Totals): Html {
  const others = folded.map(
    ({ pattern, positives, negatives }, i) =>
      html`${i > 0 && ', '}<code>${pattern}</code> (${formatCount(positives)} against ${formatCount(negatives)})`,
  );
  return html`<tr id="row-${row.rank}"><td class="figure">${number}
<td><p><strong><code>${row.pattern}</code></strong> ${row.context && html`usually in “${row.context}”`}</p>
${row.example && exampleOf(row.example)}
${row.selector && html`<p class="quiet">CSS selector: <code>${row.selector}</code></p>`}
${remarksOn(row).map((remark) => html`<p class="quiet">${remark}</p>`)}
${folded.length > 0 && html`<p class="quiet">Also ${others}</p>`}
${barOf('positive', row.positives, totals.positives)}
${barOf('negative', row.negatives, totals.negatives)}
<td class="figure">${gainOf(row.score)}${isNoise(row) && ' ?'}
`;
}

function exampleOf(example: Example): Html {
  const { id } = example;
  const marked = piecesOf(example).map((piece, i) => (i % 2 ? html`<mark>${piece}</mark>` : piece));
  const source = /^https?:\/\//i.test(id) ? html`<a href="${id}" rel="noreferrer">${id}</a>` : id;
  return html`<p dir="auto">${marked}</p><p class="quiet">${source}</p>`;
}

function barOf(side: string, count: number, total: number): Html {
  return html`<td class="figure">${formatCount(count)} <span class="quiet">${shareOf(count, total)}</span><div class="bar ${side}"><div style="width: ${percent(count / total, 1)}"></div></div>`;
}
