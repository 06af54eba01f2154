import './duplicates.css';
import { type ReactNode, useMemo } from 'react';
import { useAnalysis, useAnswer } from '../../api/queries.js';
import type { DocumentDetail, ItemAt, Page } from '../../api/request.js';
import { Button } from '../../components/controls.js';
import { CsvDownload } from '../../components/download.js';
import { Table } from '../../components/figures.js';
import { Chip, Chips, Choices, DocumentLink, type Link } from '../../components/links.js';
import { Pager } from '../../components/listing.js';
import { Empty, Loaded } from '../../components/states.js';
import {
  addressOf,
  useAddress,
  usePaging,
  useRemembered,
  wholeNumber,
} from '../../navigation/address.js';
import { counted, namesAmong, percent } from '../../text/format.js';
import { Marked, type MarkedText } from '../../text/marks.js';
import { align, type Side } from './align.js';

type DuplicateGroup = ItemAt<'POST /dedupe'>;

const PERCENTAGES = [50, 65, 80, 95];
const MOST_COPIES_LISTED = 100;
/** The lines kept in view at each end of a stretch that both documents have. */
const CONTEXT = 3;

export function DuplicatesView(): ReactNode {
  const { parameters } = useAddress();
  const least = Math.min(wholeNumber(parameters.get('alike')) || 80, 100);
  const wholePage = parameters.has('wholePage');
  const comparing = { threshold: least / 100, wholePage };
  const addressFor = (alike: number, isWhole: boolean): string =>
    addressOf('duplicates', { alike, ...(isWhole && { wholePage: 'on' }) });
  const levels = PERCENTAGES.map((alike) => ({
    href: addressFor(alike, wholePage),
    isCurrent: alike === least,
    text: `${alike}%`,
  }));
  const analysis = useAnalysis('POST /dedupe', { ...comparing, ...usePaging(8) });
  const advice = `No two documents are ${least}% alike. A lower figure finds looser copies.`;
  const empty = <Empty icon="duplicates" title="No duplicates" advice={advice} />;
  return (
    <>
      <nav className="row" aria-label="Least similarity">
        <span className="quiet small">At least</span>
        <Chips links={levels} />
        <Chip href={addressFor(least, !wholePage)} isCurrent={wholePage} text="Whole pages" />
        <CsvDownload name="duplicates" at="POST /dedupe" input={comparing} />
      </nav>
      <Loaded {...analysis} doing="Comparing">
        {(page) => (page.total > 0 ? <Groups page={page} /> : empty)}
      </Loaded>
    </>
  );
}

function Groups({ page }: { page: Page<DuplicateGroup> }): ReactNode {
  const { parameters, changed } = useAddress();
  const a = parameters.get('a') ?? page.items.at(0)?.keep;
  const b = parameters.get('b') ?? page.items.at(0)?.duplicates[0];
  const listed = ({ duplicates }: DuplicateGroup): string[] =>
    duplicates.slice(0, MOST_COPIES_LISTED);
  const nameOf = namesAmong(page.items.flatMap((group) => [group.keep, ...listed(group)]));
  const linksOf = (group: DuplicateGroup): Link[] =>
    listed(group).map((id, i) => ({
      href: changed({ a: group.keep, b: id }),
      isCurrent: group.keep === a && id === b,
      text: nameOf(group.keep),
      detail: `${percent(group.similarities[i])} like ${nameOf(id)}`,
    }));
  return (
    <div className="split narrow-first">
      <div className="stack screen-only">
        <nav className="card choices groups" aria-label="Groups">
          <h2>{counted(page.total, 'group')}</h2>
          {page.items.map((group) => (
            <div key={group.keep}>
              <Choices links={linksOf(group)} />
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

function Comparison({ a, b }: { a: string; b: string }): ReactNode {
  const main = !useAddress().parameters.has('wholePage');
  const first = useAnswer('GET /document', { id: a, main });
  const second = useAnswer('GET /document', { id: b, main });
  return (
    <Loaded query={first}>
      {(left) => (
        <Loaded query={second}>{(right) => <SideBySide left={left} right={right} />}</Loaded>
      )}
    </Loaded>
  );
}

function SideBySide({ left, right }: Record<Side, DocumentDetail>): ReactNode {
  const rows = useMemo(() => align(left.text, right.text), [left.text, right.text]);
  const differences = rows.filter(({ kind }) => kind === 'changed').length;
  const caption =
    differences === 0 ? 'The texts are the same.' : counted(differences, 'difference');
  const headings = [left, right].map(({ id, title }) => (
    <>
      <h2>
        <DocumentLink id={id} title={title} />
      </h2>
      {id}
    </>
  ));
  return (
    <div className="card stack">
      <Button className="chip" text="Print, or save as PDF" onClick={() => print()} />
      <Table className="comparison" caption={caption} headings={headings}>
        {rows.map((row, place) =>
          row.kind === 'same' ? (
            <Same key={place} place={place} {...row} />
          ) : (
            <Pair key={place} {...row} />
          ),
        )}
      </Table>
    </div>
  );
}

function Pair({ kind, left, right }: { kind: string } & Record<Side, MarkedText>): ReactNode {
  return (
    <tr className={kind}>
      <td>
        <Marked {...left} />
      </td>
      <td>
        <Marked {...right} />
      </td>
    </tr>
  );
}

function Same({ lines, place }: { lines: string[]; place: number }): ReactNode {
  const [isOpen, setIsOpen] = useRemembered(`fold ${place}`, false);
  const hidden = lines.length - 2 * CONTEXT;
  const both = (shown: string[]): ReactNode => {
    const side = { text: shown.join('\n'), highlights: [] };
    return <Pair kind="same" left={side} right={side} />;
  };
  if (isOpen || hidden < CONTEXT) return both(lines);
  return (
    <>
      {both(lines.slice(0, CONTEXT))}
      <tr className="fold">
        <td colSpan={2}>
          <button type="button" className="chip" onClick={() => setIsOpen(true)}>
            Show {counted(hidden, 'more line')} in common
          </button>
        </td>
      </tr>
      {both(lines.slice(-CONTEXT))}
    </>
  );
}
