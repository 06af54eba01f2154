import type { ReactNode } from 'react';
import type { MineReport, MineRequest, PatternRow } from '../../api/types.js';
import { Chip } from '../../components/links.js';
import { useAddress } from '../../navigation/use-address.js';
import { counted, formatCount } from '../../text/format.js';
import { spellOut } from './request.js';
import { Sentences } from './sentences.js';

interface Props {
  request: MineRequest;
  report: MineReport;
  row: PatternRow;
}

/** A pattern's counts, the patterns like it, and the sentences that it matches. */
export function Matches({ request, report, row }: Props): ReactNode {
  const { parameters, changed } = useAddress();
  const isEverywhere = parameters.get('in') === 'all';
  const leader = row.foldedUnder ?? row.rank;
  const alike = report.rows.filter(
    (other) => other !== row && (other.foldedUnder ?? other.rank) === leader,
  );
  const { gap, wholePage, hideTemplates, positive } = request;
  const only = isEverywhere ? undefined : positive;
  return (
    <section className="card stack" aria-label="Matches">
      <header className="row apart">
        <div className="stack tight">
          <h2>
            <code dir="auto">{row.pattern}</code>
          </h2>
          <p className="quiet small">
            {spellOut(row, gap)}: on {formatCount(row.positives)} of{' '}
            {counted(report.positives, 'page')}, against {formatCount(row.negatives)} of{' '}
            {formatCount(report.negatives)}.{row.context && ` Usually “${row.context}”.`}
          </p>
        </div>
        <div className="row">
          <Chip href={changed({ in: undefined })} isCurrent={!isEverywhere}>
            In the first set
          </Chip>
          <Chip href={changed({ in: 'all' })} isCurrent={isEverywhere}>
            Everywhere
          </Chip>
        </div>
      </header>
      <Sentences filter={{ pattern: row.pattern, gap, wholePage, hideTemplates, only }} />
      {alike.length > 0 && (
        <nav className="row" aria-label="Similar patterns">
          <span className="quiet small">Much the same:</span>
          {alike.map(({ pattern }) => (
            <Chip key={pattern} href={changed({ pattern })}>
              <code>{pattern}</code>
            </Chip>
          ))}
        </nav>
      )}
    </section>
  );
}
