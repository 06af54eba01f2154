import type { FilterMatch, MineReport, MineRequest, Page, PatternRow } from '@weblode/server/api';
import { type ReactNode, useState } from 'react';
import { useAnalysis } from '../../api/use-analysis.js';
import { Chip, DocumentLink } from '../../components/links.js';
import { Loaded } from '../../components/states.js';
import { useAddress } from '../../navigation/use-address.js';
import { counted, formatCount } from '../../text/format.js';
import { Marked } from '../../text/marked.js';
import { excerpt } from '../../text/marks.js';

const FIRST_SHOWN = 10;
const MOST_SHOWN = 1000;
const REACH = 90;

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
  const { gap, hideTemplates, positive } = request;
  // What is a template depends on the pages read, so it means the same only over all of them.
  const scope = isEverywhere ? { hideTemplates } : { where: [positive] };
  return (
    <section className="card stack" aria-label="Matches">
      <header className="row apart">
        <div className="stack tight">
          <h2>
            <code dir="auto">{row.pattern}</code>
          </h2>
          <p className="quiet small">
            On {formatCount(row.positives)} of {counted(report.positives, 'page')}, against{' '}
            {formatCount(row.negatives)} of {formatCount(report.negatives)}.
            {row.context && ` Usually “${row.context}”.`}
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
      <Sentences filter={{ pattern: row.pattern, gap, ...scope }} />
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

function Sentences({ filter }: { filter: object }): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const analysis = useAnalysis<Page<FilterMatch>>('filter', { ...filter, limit: MOST_SHOWN });
  return (
    <Loaded {...analysis} doing="Finding sentences">
      {({ items, total }) => (
        <>
          <ol className="sentences">
            {items.slice(0, shown).map((match, place) => (
              <Sentence key={place} match={match} />
            ))}
          </ol>
          <div className="row apart">
            <p className="quiet small">
              {formatCount(Math.min(shown, items.length))} of {counted(total, 'match', 'matches')}
            </p>
            {shown < items.length && (
              <button type="button" onClick={() => setShown(3 * shown)}>
                Show more
              </button>
            )}
          </div>
        </>
      )}
    </Loaded>
  );
}

function Sentence({ match }: { match: FilterMatch }): ReactNode {
  const { start, end, ...marked } = excerpt(match, REACH);
  return (
    <li>
      <p dir="auto">
        {start > 0 && '… '}
        <Marked {...marked} />
        {end < match.text.length && ' …'}
      </p>
      <p className="small one-line">
        <DocumentLink id={match.id} marking={{ passage: marked.text }} />
      </p>
    </li>
  );
}
