import './figures.css';
import type { ComponentProps, ReactNode } from 'react';
import { formatCount } from '../text/format.js';
import { CsvDownload } from './download.js';

interface FactsProps {
  of: Record<string, string | string[] | number | null>;
  kind?: 'facts' | 'figures';
}

/** Names and their values, such as a file's metadata. As `figures`, they are a few headline numbers. */
export function Facts({ of, kind = 'facts' }: FactsProps): ReactNode {
  const known = Object.entries(of).filter(([, value]) => value !== null);
  return (
    <dl className={kind}>
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd dir="auto">
            {typeof value === 'number' ? formatCount(value) : [value].flat().join('\n')}
          </dd>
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

type TableProps = ComponentProps<'table'> & { headings: readonly ReactNode[]; caption?: string };

/** The children are its rows. A column with no heading is that of the rows' own headings. */
export function Table({ headings, caption, children, ...props }: TableProps): ReactNode {
  return (
    <table {...props}>
      {caption && <caption className="quiet small">{caption}</caption>}
      <thead>
        <tr>
          {headings.map((heading, at) =>
            heading ? (
              <th key={at} scope="col">
                {heading}
              </th>
            ) : (
              <td key={at} />
            ),
          )}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
