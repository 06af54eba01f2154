import type { Answers } from '@weblode/server/api';
import { type ReactNode, useEffect, useRef } from 'react';

export type ShownPage = Answers['GET /scrape/page'];

export interface Picked {
  text: string;
  /** Of the link or picture that was clicked. */
  address?: string;
}

// Only these elements are made, and with no attribute of the page's: so nothing runs or is fetched.
const KEPT = new Set(
  'b blockquote br caption code dd dl dt em hr i li ol p pre s del small strong sub sup table tbody td th thead tr ul'.split(
    ' ',
  ),
);
const INLINE = new Set(
  'a abbr acronym bdi big button cite data font img ins kbd label mark nobr q samp span time tt u var'.split(
    ' ',
  ),
);
const DEEPEST = 200;

export function StoredPage({
  page,
  onPick,
}: {
  page: ShownPage;
  onPick(picked: Picked): void;
}): ReactNode {
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.replaceChildren(build(page)), [page]);

  function pick({ target }: { target: EventTarget }): void {
    const selection = getSelection();
    const selected = box.current?.contains(selection?.anchorNode ?? null)
      ? `${selection}`.trim()
      : '';
    const clicked = (target as HTMLElement).closest<HTMLElement>('.value');
    if (!selected && !clicked) return;
    box.current?.querySelector('.picked')?.classList.remove('picked');
    if (!selected) clicked?.classList.add('picked');
    const text = (selected || (clicked?.textContent ?? '')).replace(/\s+/g, ' ').trim();
    onPick({ text, address: clicked?.closest<HTMLElement>('[data-address]')?.dataset.address });
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: With a keyboard, the value is typed into the form.
    <section
      ref={box}
      className="card stored-page"
      aria-label="Stored page"
      dir="auto"
      onClick={pick}
    />
  );
}

function build({ parts }: ShownPage): HTMLElement {
  const open = [document.createElement('div') as HTMLElement];
  const addValue = (text: string): void =>
    open
      .at(-1)
      ?.append(
        text.trim()
          ? Object.assign(document.createElement('span'), { className: 'value', textContent: text })
          : text,
      );
  for (const part of parts) {
    if (part === null) open.pop();
    else if (typeof part === 'string') addValue(part);
    else if (open.length > DEEPEST) open.push(open[DEEPEST]);
    else {
      const { name, address, alt, columns = 1, rows = 1 } = part;
      const element = document.createElement(
        KEPT.has(name) ? name : INLINE.has(name) ? 'span' : 'div',
      );
      if (/^h\d$/.test(name)) element.className = 'title';
      if (address) element.dataset.address = address;
      if (element instanceof HTMLTableCellElement)
        Object.assign(element, { colSpan: columns, rowSpan: rows });
      open.at(-1)?.append(element);
      open.push(element);
      if (name === 'img' && address) addValue(alt || '▣');
    }
  }
  return open[0];
}
