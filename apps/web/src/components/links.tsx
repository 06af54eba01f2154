import type { ReactNode } from 'react';
import { addressOf, type Parameters, webAddress } from '../navigation/address.js';
import { shortName } from '../text/format.js';
import { Icon } from './icon.js';

interface DocumentLinkProps {
  id: string;
  title?: string | null;
  /** What the reader is to mark: the search `q`, or a `passage`. */
  marking?: Parameters;
}

export function DocumentLink({ id, title, marking }: DocumentLinkProps): ReactNode {
  return (
    <a href={addressOf('document', { id, ...marking })} title={id}>
      <bdi>{title?.trim() || shortName(id)}</bdi>
    </a>
  );
}

/** A link if the address is one of the web, and otherwise plain text. */
export function OutsideLink({ address }: { address: string }): ReactNode {
  const href = webAddress(address);
  if (!href) return <bdi>{address}</bdi>;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      <bdi>{address}</bdi> <Icon name="outside" />
    </a>
  );
}

export function Chip(props: { href: string; isCurrent?: boolean; children: ReactNode }): ReactNode {
  return (
    <a className="chip" href={props.href} aria-current={props.isCurrent || undefined}>
      {props.children}
    </a>
  );
}
