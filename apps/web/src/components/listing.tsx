import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Page } from '../api/request.js';
import { useAddress } from '../navigation/address.js';
import { counted, formatCount } from '../text/format.js';
import { Loaded } from './states.js';

interface Props<Item> {
  query: UseQueryResult<Page<Item>>;
  doing?: string;
  label: string;
  /** Shown in place of a list with no items. */
  empty: ReactNode;
  /** What the items are counted as above the list, beside `download`. */
  unit?: string;
  download?: ReactNode;
  /** Makes an `li`. */
  children(item: Item, place: number): ReactNode;
}

/** One page of a long list, with the links to the others. */
export function Listing<Item>({
  label,
  empty,
  unit,
  download,
  children,
  ...wait
}: Props<Item>): ReactNode {
  if (wait.query.data?.total === 0) return empty;
  return (
    <Loaded {...wait}>
      {(page) => (
        <>
          {unit && (
            <Count count={page.total} unit={unit}>
              {download}
            </Count>
          )}
          <ol className="card list" aria-label={label}>
            {page.items.map(children)}
          </ol>
          <Pager page={page} />
        </>
      )}
    </Loaded>
  );
}

export function Count(props: { count?: number; unit: string; children: ReactNode }): ReactNode {
  return (
    <div className="row apart">
      <p className="quiet small" role="status">
        {props.count !== undefined && counted(props.count, props.unit)}
      </p>
      <div className="row">{props.children}</div>
    </div>
  );
}

/** Sets `page` in the address. */
export function Pager({ page: { total, limit, offset } }: { page: Page<unknown> }): ReactNode {
  const { changed } = useAddress();
  const [present, last] = [offset / limit + 1, Math.max(1, Math.ceil(total / limit))];
  const linkTo = (page: number, text: string): ReactNode => (
    <a className="button" href={changed({ page })}>
      {text}
    </a>
  );
  if (last === 1 && present === 1) return null;
  return (
    <nav className="row pager" aria-label="Pages">
      <span className="quiet small">
        Page {formatCount(present)} of {formatCount(last)}
      </span>
      {present > 1 && linkTo(Math.min(present - 1, last), 'Previous')}
      {present < last && linkTo(present + 1, 'Next')}
    </nav>
  );
}
