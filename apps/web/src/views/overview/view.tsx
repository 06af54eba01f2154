import type { ReactNode } from 'react';
import type { Status } from '../../api/types.js';
import { Figures, Tallies } from '../../components/figures.js';
import { Chip } from '../../components/links.js';
import { addressOf } from '../../navigation/address.js';
import { counted } from '../../text/format.js';
import { countGone, type FacetKind, facetsOf } from '../../text/selectors.js';

const CARDS: [title: string, kind: FacetKind][] = [
  ['Formats', 'mime'],
  ['Languages', 'lang'],
  ['Labels', 'label'],
  ['Predicted categories', 'category'],
];

export function OverviewView({ status }: { status: Status }): ReactNode {
  const figures = {
    Documents: status.documents,
    Formats: facetsOf(status, 'mime').length,
    Languages: status.languages.filter(({ value }) => value !== null).length,
    Labelled: facetsOf(status, 'label').reduce((sum, { count }) => sum + count, 0),
    'Waiting to be crawled': status.queued,
  };
  return (
    <>
      <div className="card stack">
        <Figures of={figures} />
        <Exceptions status={status} />
      </div>
      <div className="cards">
        {CARDS.map(([title, kind]) => (
          <Tallies
            key={kind}
            title={title}
            rows={facetsOf(status, kind).map((facet) => ({
              ...facet,
              href: addressOf('search', { where: facet.selector }),
            }))}
          />
        ))}
      </div>
    </>
  );
}

function Exceptions({ status }: { status: Status }): ReactNode {
  const sets = [
    { where: 'has:warnings', count: status.warned.count, text: 'read with warnings' },
    ...status.junk.map(({ value, count }) => ({
      where: `junk:${value}`,
      count,
      text: `taken for junk: ${value}`,
    })),
    { where: 'state:gone', count: countGone(status), text: 'gone from the source' },
  ].filter(({ count }) => count > 0);
  if (sets.length === 0) return null;
  return (
    <div className="row">
      {sets.map(({ where, count, text }) => (
        <Chip key={where} href={addressOf('search', { where })}>
          {counted(count, 'document')} {text}
        </Chip>
      ))}
    </div>
  );
}
