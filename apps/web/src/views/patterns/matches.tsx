import type { ReactNode } from 'react';
import { useAnalysis } from '../../api/queries.js';
import type { Input, ItemAt, MineReport } from '../../api/request.js';
import { Button } from '../../components/controls.js';
import { CsvDownload } from '../../components/download.js';
import { Chip, DocumentLink, Tabs } from '../../components/links.js';
import { Loaded } from '../../components/states.js';
import { useAddress, useRemembered } from '../../navigation/address.js';
import { counted, formatCount, namesAmong } from '../../text/format.js';
import { excerpt, Marked } from '../../text/marks.js';
import { type MineRequest, type PatternRow, spellOut } from './request.js';

type FilterMatch = ItemAt<'POST /filter'>;

const PLACES = { '': 'In the first set', all: 'Everywhere' };
const FIRST_SHOWN = 10;
const MOST_SHOWN = 1000;
/** The characters shown on each side of a match. */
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
          <Tabs name="in" current={isEverywhere ? 'all' : ''} of={PLACES} />
        </div>
      </header>
      <Sentences filter={{ pattern: row.pattern, gap, wholePage, hideTemplates, only }} />
      {alike.length > 0 && (
        <nav className="row" aria-label="Similar patterns">
          <span className="quiet small">Much the same:</span>
          {alike.map(({ pattern }) => (
            <Chip key={pattern} href={changed({ pattern })} text={<code>{pattern}</code>} />
          ))}
        </nav>
      )}
    </section>
  );
}

function Sentences({ filter }: { filter: Input<'POST /filter'> }): ReactNode {
  const [shown, setShown] = useRemembered('sentences', FIRST_SHOWN);
  const analysis = useAnalysis('POST /filter', { ...filter, limit: MOST_SHOWN });
  const nameOf = namesAmong(analysis.query.data?.items.map(({ id }) => id) ?? []);
  return (
    <Loaded {...analysis} doing="Finding sentences">
      {({ items, total }) => (
        <>
          <ol className="sentences">
            {pageByPage(items)
              .slice(0, shown)
              .map((match, place) => (
                <Sentence key={place} match={match} name={nameOf(match.id)} />
              ))}
          </ol>
          <div className="row apart">
            <p className="quiet small">
              {formatCount(Math.min(shown, items.length))} of {counted(total, 'match', 'matches')}
            </p>
            {shown < items.length && (
              <Button text="Show more" onClick={() => setShown(3 * shown)} />
            )}
            <CsvDownload name="matches" at="POST /filter" input={filter} fields="id,path,text" />
          </div>
        </>
      )}
    </Loaded>
  );
}

function Sentence({ match, name }: { match: FilterMatch; name: string }): ReactNode {
  const { start, end, ...marked } = excerpt(match, REACH);
  return (
    <li>
      <p dir="auto">
        {start > 0 && '… '}
        <Marked {...marked} />
        {end < match.text.length && ' …'}
      </p>
      <p className="small one-line">
        <DocumentLink id={match.id} title={name} marking={{ passage: marked.text }} />
      </p>
    </li>
  );
}

/** Each page's fullest match comes before any page's second, so a few show the pattern's range. */
function pageByPage(matches: FilterMatch[]): FilterMatch[] {
  const fullness = ({ text }: FilterMatch): number => Math.min(text.length, REACH);
  const seen = new Map<string, number>();
  return matches
    .toSorted((a, b) => fullness(b) - fullness(a))
    .map((match) => {
      const turn = seen.get(match.id) ?? 0;
      seen.set(match.id, turn + 1);
      return { match, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ match }) => match);
}
