import type { ReactNode } from 'react';
import type { Page } from '../api/types.js';
import { useAddress } from '../navigation/use-address.js';
import { formatCount } from '../text/format.js';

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
