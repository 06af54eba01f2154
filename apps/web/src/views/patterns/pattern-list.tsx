import { type ReactNode, useEffect, useRef } from 'react';
import { Bar } from '../../components/figures.js';
import { useAddress } from '../../navigation/use-address.js';
import { counted, percent } from '../../text/format.js';
import type { ExplorerProps } from './plot.js';

/** The patterns, best first. One that says much the same as a better one is left to `Matches`. */
export function PatternList({ report, chosen, names }: ExplorerProps): ReactNode {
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
