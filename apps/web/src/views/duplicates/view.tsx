import type { ReactNode } from 'react';
import { useAnalysis } from '../../api/queries.js';
import type { DuplicateGroup, Page } from '../../api/types.js';
import { CsvDownload } from '../../components/download.js';
import { Chip, Choice } from '../../components/links.js';
import { Pager } from '../../components/pager.js';
import { Empty, Loaded } from '../../components/states.js';
import { addressOf, wholeNumber } from '../../navigation/address.js';
import { useAddress, usePaging } from '../../navigation/use-address.js';
import { counted, namesAmong, percent } from '../../text/format.js';
import { Comparison } from './comparison.js';

const PERCENTAGES = [50, 65, 80, 95];
const MOST_COPIES_LISTED = 100;

export function DuplicatesView(): ReactNode {
  const { parameters } = useAddress();
  const least = Math.min(wholeNumber(parameters.get('alike')) || 80, 100);
  const wholePage = parameters.has('wholePage');
  const comparing = { threshold: least / 100, wholePage };
  const body = { ...comparing, ...usePaging(8) };
  const addressFor = (alike: number, isWhole: boolean): string =>
    addressOf('duplicates', { alike, ...(isWhole && { wholePage: 'on' }) });
  const analysis = useAnalysis<Page<DuplicateGroup>>('dedupe', body);
  return (
    <>
      <nav className="row" aria-label="Least similarity">
        <span className="quiet small">At least</span>
        {PERCENTAGES.map((alike) => (
          <Chip key={alike} href={addressFor(alike, wholePage)} isCurrent={alike === least}>
            {alike}%
          </Chip>
        ))}
        <Chip href={addressFor(least, !wholePage)} isCurrent={wholePage}>
          Whole pages
        </Chip>
        <CsvDownload name="duplicates" path="dedupe" body={comparing} />
      </nav>
      <Loaded {...analysis} doing="Comparing">
        {(page) =>
          page.total > 0 ? (
            <Groups page={page} />
          ) : (
            <Empty icon="duplicates" title="No duplicates">
              <p>No two documents are {least}% alike. A lower figure finds looser copies.</p>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function Groups({ page }: { page: Page<DuplicateGroup> }): ReactNode {
  const { parameters, changed } = useAddress();
  const a = parameters.get('a') ?? page.items.at(0)?.keep;
  const b = parameters.get('b') ?? page.items.at(0)?.duplicates[0];
  const nameOf = namesAmong(
    page.items.flatMap(({ keep, duplicates }) => [
      keep,
      ...duplicates.slice(0, MOST_COPIES_LISTED),
    ]),
  );
  const copiesOf = ({ keep, duplicates, similarities }: DuplicateGroup): ReactNode =>
    duplicates
      .slice(0, MOST_COPIES_LISTED)
      .map((id, i) => (
        <Choice
          key={id}
          href={changed({ a: keep, b: id })}
          isCurrent={keep === a && id === b}
          name={nameOf(keep)}
          detail={`${percent(similarities[i])} like ${nameOf(id)}`}
        />
      ));
  return (
    <div className="split narrow-first">
      <div className="stack screen-only">
        <nav className="card choices groups" aria-label="Groups">
          <h2>{counted(page.total, 'group')}</h2>
          {page.items.map((group) => (
            <div key={group.keep}>
              {copiesOf(group)}
              {group.duplicates.length > MOST_COPIES_LISTED && (
                <p className="choice quiet small">
                  and {counted(group.duplicates.length - MOST_COPIES_LISTED, 'other')}
                </p>
              )}
            </div>
          ))}
        </nav>
        <Pager page={page} />
      </div>
      {a && b && <Comparison key={`${a} ${b}`} a={a} b={b} />}
    </div>
  );
}
