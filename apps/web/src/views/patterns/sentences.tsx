import type { ReactNode } from 'react';
import { useAnalysis } from '../../api/queries.js';
import type { FilterMatch, Page } from '../../api/types.js';
import { CsvDownload } from '../../components/download.js';
import { DocumentLink } from '../../components/links.js';
import { Loaded } from '../../components/states.js';
import { useRemembered } from '../../navigation/use-address.js';
import { counted, formatCount, namesAmong } from '../../text/format.js';
import { Marked } from '../../text/marked.js';
import { excerpt } from '../../text/marks.js';

const FIRST_SHOWN = 10;
const MOST_SHOWN = 1000;
/** The characters shown on each side of a match. */
const REACH = 90;

export function Sentences({ filter }: { filter: object }): ReactNode {
  const [shown, setShown] = useRemembered('sentences', FIRST_SHOWN);
  const analysis = useAnalysis<Page<FilterMatch>>('filter', { ...filter, limit: MOST_SHOWN });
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
              <button type="button" onClick={() => setShown(3 * shown)}>
                Show more
              </button>
            )}
            <CsvDownload
              name="matches"
              path="filter"
              body={{ ...filter, fields: 'id,path,text' }}
            />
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
