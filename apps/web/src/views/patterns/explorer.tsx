import './plot.css';
import { plotOfPatterns } from '@weblode/reports/pattern-plot';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useAnalysis } from '../../api/queries.js';
import type { MineReport } from '../../api/request.js';
import { CsvDownload, HtmlDownload } from '../../components/download.js';
import { Bar } from '../../components/figures.js';
import { Empty, Loaded, Warnings } from '../../components/states.js';
import { useAddress, useParameter } from '../../navigation/address.js';
import { counted, percent } from '../../text/format.js';
import { Matches } from './matches.js';
import { type MineRequest, nameOfSet, type PatternRow } from './request.js';

const INEXACT = 'The search was cut short, so there may be better patterns than these.';
const HEIGHT = 350;

interface ExplorerProps {
  report: MineReport;
  chosen: PatternRow;
  names: { positive: string; negative: string };
}

export function Explorer({ request }: { request: MineRequest }): ReactNode {
  return (
    <Loaded {...useAnalysis('POST /mine', request)} doing="Mining">
      {(report) => (
        <>
          <Warnings messages={report.exact ? report.warnings : [...report.warnings, INEXACT]} />
          <Findings request={request} report={report} />
        </>
      )}
    </Loaded>
  );
}

function Findings({ request, report }: { request: MineRequest; report: MineReport }): ReactNode {
  const wanted = useParameter('pattern');
  const chosen = report.rows.find(({ pattern }) => pattern === wanted) ?? report.rows.at(0);
  const names = { positive: nameOfSet(request.positive), negative: nameOfSet(request.negative) };
  if (!chosen) {
    const advice = 'No phrase is commoner in the first set than in the second. Try other sets.';
    return <Empty icon="patterns" title="No patterns" advice={advice} />;
  }
  return (
    <>
      <div className="row">
        <CsvDownload name="patterns" rows={report.rows.map(recordOf)} />
        <HtmlDownload name="patterns" make={(reports) => reports.patternReportHtml(report)} />
      </div>
      <div className="explorer">
        <Plot report={report} chosen={chosen} names={names} />
        <PatternList report={report} chosen={chosen} names={names} />
      </div>
      <Matches key={chosen.pattern} request={request} report={report} row={chosen} />
    </>
  );
}

function recordOf({ example, ...row }: PatternRow): object {
  const { rank, pattern, score, positives, negatives, foldedUnder } = row;
  const figures = { rank, pattern, score, positives, negatives, foldedUnder };
  return { ...figures, example: example?.text, exampleId: example?.id };
}

/** The patterns, best first. One that says much the same as a better one is left to `Matches`. */
function PatternList({ report, chosen, names }: ExplorerProps): ReactNode {
  const { changed } = useAddress();
  const list = useRef<HTMLOListElement>(null);
  const rows = report.rows.filter(({ foldedUnder }) => foldedUnder === null);
  const current = rows.findIndex(({ rank }) => rank === (chosen.foldedUnder ?? chosen.rank));
  useEffect(() => reveal(list.current, current), [current]);

  return (
    <nav className="card choices pattern-list" aria-label="Patterns">
      <header className="small">
        <span className="key positive one-line">
          {names.positive}, {counted(report.pages.positives, 'page')}
        </span>
        <span className="key negative one-line">
          {names.negative}, {counted(report.pages.negatives, 'page')}
        </span>
      </header>
      <ol ref={list}>
        {rows.map((row, place) => (
          <li key={row.rank}>
            <a
              className="choice"
              href={changed({ pattern: row.pattern })}
              aria-current={place === current || undefined}
            >
              <code dir="auto">{row.pattern}</code>
              <Share side="positive" share={row.positives / report.positives} />
              <Share side="negative" share={row.negatives / report.negatives} />
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

function Share({ side, share }: { side: string; share: number }): ReactNode {
  return (
    <span className={`share small ${side}`}>
      {percent(share)}
      <Bar share={share} />
    </span>
  );
}

/** Scrolls the list alone, where `scrollIntoView` would move the plot from under the pointer. */
function reveal(list: HTMLElement | null, place: number): void {
  const item = list?.children[place];
  if (!list || !item) return;
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  list.scrollTop += Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
}

/** A dot for each pattern: the share of the first set that it matches, against that of the second. */
function Plot(props: ExplorerProps): ReactNode {
  const [width, setWidth] = useState(0);

  // Drawn at its true size rather than scaled, so that its text is as large on a phone.
  function measure(element: HTMLElement): () => void {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    observer.observe(element);
    return () => observer.disconnect();
  }

  return (
    <figure ref={measure} className="card plot">
      <svg width="100%" height={HEIGHT} aria-label="Plot of the patterns">
        {width > 0 && <Drawing {...props} width={width} />}
      </svg>
      <figcaption className="quiet small">
        The further above the dashed line, the more a pattern marks out the first set.
      </figcaption>
    </figure>
  );
}

function Drawing({ report, ...options }: ExplorerProps & { width: number }): ReactNode {
  const { changed } = useAddress();
  const { lines, texts, dots } = plotOfPatterns(report, { ...options, height: HEIGHT });
  return (
    <>
      {lines.map(({ kind, path }, place) => (
        <path key={place} className={kind} d={path} />
      ))}
      {texts.map(({ kind, text, transform }) => (
        <text key={transform} className={kind} transform={transform}>
          {text}
        </text>
      ))}
      {dots.map(({ kind, row, title, x, y }) => (
        // The list beside the plot has the same links, for the keyboard.
        <a key={row.rank} href={changed({ pattern: row.pattern })} tabIndex={-1}>
          <title>{title}</title>
          <circle className="reach" cx={x} cy={y} r={9} />
          <circle className={`dot ${kind}`} cx={x} cy={y} r={kind === 'chosen' ? 7 : 4.5} />
        </a>
      ))}
    </>
  );
}
