import './plot.css';
import { type ReactNode, useState } from 'react';
import type { MineReport, PatternRow } from '../../api/types.js';
import { useAddress } from '../../navigation/use-address.js';
import { percent } from '../../text/format.js';
import { Axes, type Scale } from './axes.js';
import { type Box, type Named, placeNames, ticksTo } from './plot-layout.js';
import { sharesOf } from './request.js';

const HEIGHT = 350;
const MARGIN = { left: 60, top: 16, right: 20, bottom: 44 };
const LONGEST_NAME = 26;

export interface ExplorerProps {
  report: MineReport;
  chosen: PatternRow;
  names: { positive: string; negative: string };
}

/** A dot for each pattern: the share of the first set that it matches, against that of the second. */
export function Plot(props: ExplorerProps): ReactNode {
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

function Drawing({ report, chosen, names, width }: ExplorerProps & { width: number }): ReactNode {
  const { changed } = useAddress();
  const frame = { ...MARGIN, right: width - MARGIN.right, bottom: HEIGHT - MARGIN.bottom };

  function scale(side: 'positive' | 'negative', from: number, to: number, root: number): Scale {
    const largest = Math.max(...report.rows.map((row) => sharesOf(row, report)[side]));
    const steps = ticksTo(largest ** (1 / root));
    return {
      ticks: steps.map((step) => step ** root),
      place: (share) => from + ((to - from) * share ** (1 / root)) / Math.max(...steps),
      title: `Share of pages: ${clipped(names[side])}`,
    };
  }

  // The best patterns are all rare in the second set: a square-root scale spreads them out.
  const across = scale('negative', frame.left, frame.right, 2);
  const up = scale('positive', frame.bottom, frame.top, 1);
  // By importance: the first have the first pick of places for their names, and are drawn on top.
  const dots = [...new Set([chosen, ...report.rows.filter(isLeading), ...report.rows])].map(
    (row): Named & { row: PatternRow } => {
      const { positive, negative } = sharesOf(row, report);
      return { row, name: clipped(row.pattern), x: across.place(negative), y: up.place(positive) };
    },
  );
  const named = dots.filter(({ row }) => row === chosen || isLeading(row));

  return (
    <>
      <Axes across={across} up={up} frame={frame} />
      {placeNames(named, dots, { ...frame, top: 0, right: width }).map((place) => (
        <Name key={`${place.left} ${place.top}`} {...place} />
      ))}
      {dots.toReversed().map(({ row, x, y }) => (
        // The list beside the plot has the same links, for the keyboard.
        <a key={row.rank} href={changed({ pattern: row.pattern })} tabIndex={-1}>
          <title>{describe(row, report)}</title>
          <circle className="reach" cx={x} cy={y} r={9} />
          <circle className={kindOf(row, chosen)} cx={x} cy={y} r={row === chosen ? 7 : 4.5} />
        </a>
      ))}
    </>
  );
}

/** With a line to its dot, since others may be as near. */
function Name({ name, x, y, left, top, right, bottom }: Box & Named): ReactNode {
  const nearest = [Math.min(Math.max(x, left - 2), right + 2), Math.min(Math.max(y, top), bottom)];
  return (
    <g className="name">
      <path d={`M${x} ${y}L${nearest}`} />
      <text x={left} y={bottom - 3}>
        {name}
      </text>
    </g>
  );
}

function isLeading(row: PatternRow): boolean {
  return row.foldedUnder === null;
}

function kindOf(row: PatternRow, chosen: PatternRow): string {
  if (row === chosen) return 'dot chosen';
  return isLeading(row) ? 'dot' : 'dot folded';
}

function describe(row: PatternRow, report: MineReport): string {
  const { positive, negative } = sharesOf(row, report);
  return `${row.pattern}: ${percent(positive)} against ${percent(negative)}`;
}

function clipped(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : text;
}
