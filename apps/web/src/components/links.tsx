import type { ReactNode } from 'react';
import { SELF_RENEWING } from '../api/cache.js';
import { useResource } from '../api/queries.js';
import { addressOf, type Parameters, webAddress } from '../navigation/address.js';
import { shortName } from '../text/format.js';
import { Icon } from './icon.js';

const OPENING_FRESH_MS = 10_000;

interface DocumentLinkProps {
  id: string;
  /** Null if it has none or it is not known: that shows its title, or else its first words. Default: its file's name. */
  title?: string | null;
  /** What the reader is to mark: the search `q`, or a `passage`, perhaps `under` a heading. */
  marking?: Parameters;
}

export function DocumentLink({ id, title, marking }: DocumentLinkProps): ReactNode {
  return (
    <a href={addressOf('document', { id, ...marking })} title={id}>
      <bdi>{useTitle(id, title)}</bdi>
    </a>
  );
}

/** What to call a document. */
export function useTitle(id: string, title: string | null | undefined): string {
  const enabled = title !== undefined && !title?.trim();
  const options = { enabled, staleTime: OPENING_FRESH_MS, meta: SELF_RENEWING };
  const opening = useResource<{ text: string }>('document/opening', { id }, options).data?.text;
  return (enabled ? opening : title?.trim()) || shortName(id);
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

interface ChoiceProps {
  href: string;
  isCurrent?: boolean;
  name: string;
  detail: string;
}

/** One link of a list to choose from. */
export function Choice({ href, isCurrent, name, detail }: ChoiceProps): ReactNode {
  return (
    <a className="choice" href={href} aria-current={isCurrent || undefined}>
      <bdi className="one-line">{name}</bdi>
      <span className="quiet small one-line">{detail}</span>
    </a>
  );
}
