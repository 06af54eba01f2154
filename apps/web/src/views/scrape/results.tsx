import { type ReactNode, useState } from 'react';
import { Button, Form } from '../../components/controls.js';
import { Table } from '../../components/figures.js';
import { Pager } from '../../components/listing.js';
import { Warnings } from '../../components/states.js';
import { useAddress } from '../../navigation/address.js';
import { counted, formatCount, namesAmong } from '../../text/format.js';
import type { Example, Scraped } from './examples.js';

interface Props {
  scraped: Scraped;
  onCorrect(row: Example, field: string, typed: string): void;
}

export function Results({ scraped, onCorrect }: Props): ReactNode {
  const { changed } = useAddress();
  const { items, offset, summary } = scraped;
  const doubts = summary.fields.flatMap(({ name, doubts }) =>
    doubts.map((doubt) => ({ ...doubt, name })),
  );
  const mended = summary.changes.map(
    ({ field }) => `The site has changed, and the rule for ${field} was mended.`,
  );
  const nameOf = namesAmong([...items, ...doubts].map(({ id }) => id));
  const headings = summary.fields.map(({ name, rows, rules }) => (
    <span key={name} title={rules}>
      {name} <span className="quiet small">{formatCount(rows)}</span>
    </span>
  ));
  const linkTo = (id: string): ReactNode => (
    <a href={changed({ id })} title={id}>
      <bdi>{nameOf(id)}</bdi>
    </a>
  );
  return (
    <>
      <Warnings messages={[...mended, ...summary.fields.flatMap(({ failure }) => failure ?? [])]} />
      <p role="status">
        {counted(summary.rows, 'row')} from {counted(summary.pages, 'page')}.{' '}
        <span className="quiet">Click a wrong cell to correct it.</span>
      </p>
      <div className="card scraped">
        <Table aria-label="Scraped rows" headings={[...headings, 'Page']}>
          {items.map((row, at) => (
            <tr key={offset + at}>
              {summary.fields.map(({ name }) => (
                <Cell key={name} row={row} name={name} onCorrect={onCorrect} />
              ))}
              <td>{linkTo(row.id)}</td>
            </tr>
          ))}
        </Table>
      </div>
      <Pager page={scraped} />
      {doubts.length > 0 && (
        <section className="stack tight" aria-label="To check">
          <h2>To check</h2>
          {doubts.map(({ id, name, value, reason }) => (
            <p key={`${id} ${name} ${value}`} className="small">
              {linkTo(id)}: {value === null ? `no ${name},` : `the ${name} “${value.slice(0, 80)}”`}{' '}
              {reason}
            </p>
          ))}
        </section>
      )}
    </>
  );
}

function Cell({
  row,
  name,
  onCorrect,
}: { row: Example; name: string } & Pick<Props, 'onCorrect'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const text = [row.fields[name] ?? []].flat().join('\n');
  const Editor = Array.isArray(row.fields[name]) ? 'textarea' : 'input';
  function teach({ typed }: Record<string, string>): void {
    setOpen(false);
    onCorrect(row, name, typed);
  }
  return (
    <td>
      {isOpen ? (
        <Form
          className="joined"
          onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
          onSubmit={teach}
        >
          <Editor
            name="typed"
            aria-label={`The right ${name}`}
            placeholder="Empty if it has none"
            defaultValue={Editor === 'input' ? text.replace(/\n/g, ' ') : text}
            autoFocus
          />
          <Button type="submit" text="Teach" />
        </Form>
      ) : (
        <button type="button" className="cell" onClick={() => setOpen(true)}>
          {text || <span className="quiet">none</span>}
        </button>
      )}
    </td>
  );
}
