import { useAddress } from '../../navigation/use-address.js';
import type { Side } from './align.js';
import './duplicates.css';
import { type ReactNode, useMemo } from 'react';
import { useResource } from '../../api/queries.js';
import type { DocumentDetail } from '../../api/types.js';
import { DocumentLink } from '../../components/links.js';
import { Loaded } from '../../components/states.js';
import { useRemembered } from '../../navigation/use-address.js';
import { counted } from '../../text/format.js';
import { Marked } from '../../text/marked.js';
import type { MarkedText } from '../../text/marks.js';
import { align } from './align.js';

/** The lines kept in view at each end of a stretch that both documents have. */
const CONTEXT = 3;

export function Comparison({ a, b }: { a: string; b: string }): ReactNode {
  const part = useAddress().parameters.has('wholePage') ? {} : { main: 'true' };
  const first = useResource<DocumentDetail>('document', { id: a, ...part });
  const second = useResource<DocumentDetail>('document', { id: b, ...part });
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
  return (
    <div className="card stack">
      <button type="button" className="chip" onClick={() => print()}>
        Print, or save as PDF
      </button>
      <table className="comparison">
        <caption className="quiet small">
          {differences === 0 ? 'The texts are the same.' : counted(differences, 'difference')}
        </caption>
        <thead>
          <tr>
            {[left, right].map(({ id, title }) => (
              <th key={id} scope="col">
                <h2>
                  <DocumentLink id={id} title={title} />
                </h2>
                {id}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) =>
            row.kind === 'same' ? (
              <Same key={place} place={place} {...row} />
            ) : (
              <Pair key={place} {...row} />
            ),
          )}
        </tbody>
      </table>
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
