import './figures.css';
import type { ReactNode } from 'react';
import { formatCount } from '../text/format.js';
import { CsvDownload } from './download.js';

/** A few headline numbers, by name. */
export function Figures({ of }: { of: Record<string, string | number> }): ReactNode {
  return (
    <dl className="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof value === 'number' ? formatCount(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Names and their values, such as a file's metadata. */
export function Facts({ of }: { of: Record<string, string | string[] | null> }): ReactNode {
  const known = Object.entries(of).filter(([, value]) => value !== null);
  return (
    <dl className="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd dir="auto">{[value].flat().join('\n')}</dd>
        </div>
      ))}
    </dl>
  );
}

/** It repeats a number beside it, so screen readers pass over it. */
export function Bar({ share }: { share: number }): ReactNode {
  return (
    <span className="bar" aria-hidden="true">
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}

export interface Tally {
  name: string;
  count: number;
  href?: string;
}

/** A card with a bar for each count, the largest first. */
export function Tallies({ title, rows }: { title: string; rows: readonly Tally[] }): ReactNode {
  const shown = rows.toSorted((a, b) => b.count - a.count);
  if (shown.length === 0) return null;
  return (
    <section className="card stack" aria-label={title}>
      <header className="row apart">
        <h2>{title}</h2>
        <CsvDownload name={title} rows={shown.map(({ name, count }) => ({ name, count }))} />
      </header>
      <ul className="tallies">
        {shown.map(({ name, count, href }) => (
          <li key={href ?? name}>
            <span className="one-line" title={name}>
              {href ? <a href={href}>{name}</a> : name}
            </span>
            <Bar share={count / shown[0].count} />
            <span>{formatCount(count)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
