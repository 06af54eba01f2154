import { plainText } from '@weblode/passages';
import type { ReactNode } from 'react';
import type { DocumentSummary, ItemAt } from '../../api/request.js';
import { DocumentLink } from '../../components/links.js';
import { cut, excerpt, Marked, type MarkedText, rewritten } from '../../text/marks.js';

export type SearchHit = ItemAt<'GET /search'>;

/** The characters shown on each side of a passage's best match. */
const REACH = 220;

export function Result({ item, q }: { item: SearchHit | DocumentSummary; q: string }): ReactNode {
  const headings = 'headings' in item ? item.headings.filter((it) => it !== item.title) : [];
  const whole = textOf(item);
  const shown = whole && excerpt(fromDensest(whole), REACH);
  return (
    <li className="stack tight">
      <h2>
        <DocumentLink
          id={item.id}
          title={item.title}
          marking={{ q, passage: shown && markedLine(shown), under: headings.at(-1) }}
        />{' '}
        {'state' in item && item.state === 'gone' && <span className="badge warning">gone</span>}
      </h2>
      <p className="quiet small one-line">{item.id}</p>
      {headings.length > 0 && (
        <p className="small" dir="auto">
          {headings.join(' › ')}
        </p>
      )}
      {shown && (
        <p className="lines" dir="auto">
          {shown.start > 0 && '… '}
          <Marked {...cut(whole, shown.start, shown.end)} />
          {shown.end < whole.text.length && ' …'}
        </p>
      )}
    </li>
  );
}

function textOf(item: SearchHit | DocumentSummary): MarkedText | undefined {
  if ('snippet' in item) return { text: item.snippet, highlights: item.highlights };
  return 'headings' in item ? rewritten(item, prose) : undefined;
}

/** Without the marks before the stretch that has the most different ones. */
function fromDensest({ text, highlights }: MarkedText): MarkedText {
  const variety = highlights.map(({ start: from }) => {
    const near = highlights.filter(({ start }) => start >= from && start < from + REACH);
    return new Set(near.map(({ start, end }) => text.slice(start, end).toLowerCase())).size;
  });
  return { text, highlights: highlights.slice(variety.indexOf(Math.max(...variety))) };
}

/** The line of the first mark, by which the reader finds the place again. */
function markedLine({ text, highlights }: MarkedText): string {
  const at = highlights.at(0)?.start ?? 0;
  return text
    .slice(text.lastIndexOf('\n', at) + 1)
    .split('\n', 1)[0]
    .replace(/^…|…$/g, '');
}

/** A passage's Markdown as running text, less the headings that open it, which are shown above. */
export function prose(markdown: string): string {
  const pieces = markdown.replace(/^(?:#+ .*\n+)+/, '').split(/^ *`{3,}.*$/m);
  // Every other piece is code, where nothing is syntax.
  return pieces
    .map((piece, place) => (place % 2 === 1 ? piece : withoutSyntax(piece)))
    .join('')
    .replace(/\s*\n\s*/g, '\n')
    .trim();
}

function withoutSyntax(markdown: string): string {
  return plainText(
    markdown
      .replace(/^[ >]*\|[-:| ]+$/gm, '')
      .replace(/^[ >]*\| (.*) \|$/gm, (_, cells) => cells.replace(/ \| /g, ' · '))
      .replace(/^(?: *(?:#+|>|[-+*]|\d+[.)]) )+|\\$/gm, ''),
  );
}
