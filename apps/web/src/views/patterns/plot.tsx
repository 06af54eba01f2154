import { plotOfPatterns } from '@weblode/reports/pattern-plot';
import './plot.css';
import { type ReactNode, useState } from 'react';
import type { MineReport, PatternRow } from '../../api/types.js';
import { useAddress } from '../../navigation/use-address.js';

const HEIGHT = 350;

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
