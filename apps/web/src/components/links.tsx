import type { ReactNode } from 'react';
import { SELF_RENEWING, useAnswer } from '../api/queries.js';
import { addressOf, type Parameters, useAddress, webAddress } from '../navigation/address.js';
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
  const options = { enabled, staleTime: OPENING_FRESH_MS, ...SELF_RENEWING };
  const opening = useAnswer('GET /document/opening', { id }, options).data?.text;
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

export interface Link {
  href: string;
  text: ReactNode;
  isCurrent?: boolean;
  /** A second line, in a list of `Choices`. */
  detail?: string;
}

export function Chip({ href, isCurrent, text }: Link): ReactNode {
  return (
    <a className="chip" href={href} aria-current={isCurrent || undefined}>
      {text}
    </a>
  );
}

export function Chips({ links }: { links: readonly Link[] }): ReactNode {
  return links.map((link) => <Chip key={link.href} {...link} />);
}

type TabsProps = { name: string; current: string; of: Record<string, string> };

/** A chip for each value of one parameter of the address, with its text. */
export function Tabs({ name, current, of }: TabsProps): ReactNode {
  const { changed } = useAddress();
  return Object.entries(of).map(([value, text]) => {
    const href = changed({ [name]: value, page: undefined });
    return <Chip key={value} href={href} isCurrent={value === current} text={text} />;
  });
}

/** A list to choose from. */
export function Choices({ links }: { links: readonly Link[] }): ReactNode {
  return links.map(({ href, isCurrent, text, detail }) => (
    <a key={href} className="choice" href={href} aria-current={isCurrent || undefined}>
      <bdi className="one-line">{text}</bdi>
      <span className="quiet small one-line">{detail}</span>
    </a>
  ));
}
