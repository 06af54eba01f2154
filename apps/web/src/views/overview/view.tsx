import type { ReactNode } from 'react';
import type { Status } from '../../api/request.js';
import { Facts, Tallies, type Tally } from '../../components/figures.js';
import { Chips } from '../../components/links.js';
import { addressOf } from '../../navigation/address.js';
import { counted } from '../../text/format.js';
import { countGone, type Facet, type FacetKind, facetsOf } from '../../text/selectors.js';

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
  const linked = (facet: Facet): Tally => ({
    ...facet,
    href: addressOf('search', { where: facet.selector }),
  });
  return (
    <>
      <div className="card stack">
        <Facts kind="figures" of={figures} />
        <Exceptions status={status} />
      </div>
      <div className="cards">
        {CARDS.map(([title, kind]) => (
          <Tallies key={kind} title={title} rows={facetsOf(status, kind).map(linked)} />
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
  const links = sets.map(({ where, count, text }) => ({
    href: addressOf('search', { where }),
    text: `${counted(count, 'document')} ${text}`,
  }));
  if (sets.length === 0) return null;
  return (
    <div className="row">
      <Chips links={links} />
    </div>
  );
}
