import type { ReactNode } from 'react';
import type { Box } from './plot-layout.js';

/** Of the line of equal shares, which bends where the scales differ. */
const SEGMENTS = 24;

export interface Scale {
  ticks: number[];
  /** From a share to pixels. */
  place(share: number): number;
  title: string;
}

export function Axes({ across, up, frame }: { across: Scale; up: Scale; frame: Box }): ReactNode {
  const { left, top, right, bottom } = frame;
  const even = Math.min(across.ticks.at(-1) ?? 1, up.ticks.at(-1) ?? 1);
  const evenLine = Array.from({ length: SEGMENTS + 1 }, (_, i) => even * (i / SEGMENTS) ** 2).map(
    (share) => `${across.place(share)} ${up.place(share)}`,
  );
  const textOf = (share: number): string => `${Number((100 * share).toPrecision(3))}%`;
  return (
    <g className="axes" textAnchor="middle">
      {across.ticks.map((share) => (
        <g key={share} transform={`translate(${across.place(share)} 0)`}>
          <path d={`M0 ${top}V${bottom}`} />
          <text y={bottom + 18}>{textOf(share)}</text>
        </g>
      ))}
      {up.ticks.map((share) => (
        <g key={share} transform={`translate(0 ${up.place(share)})`}>
          <path d={`M${left} 0H${right}`} />
          <text x={left - 9} y={4} textAnchor="end">
            {textOf(share)}
          </text>
        </g>
      ))}
      <path className="even" d={`M${evenLine.join('L')}`} />
      <text className="negative" x={(left + right) / 2} y={bottom + 38}>
        {across.title}
      </text>
      <text className="positive" transform={`translate(12 ${(top + bottom) / 2}) rotate(-90)`}>
        {up.title}
      </text>
    </g>
  );
}
