import { type ReactNode, useState } from 'react';
import { Form } from '../../components/form.js';
import { Pager } from '../../components/pager.js';
import { Warnings } from '../../components/states.js';
import { useAddress } from '../../navigation/use-address.js';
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
  const nameOf = namesAmong([...new Set([...items, ...doubts].map(({ id }) => id))]);
  const linkTo = (id: string): ReactNode => (
    <a href={changed({ id })} title={id}>
      <bdi>{nameOf(id)}</bdi>
    </a>
  );
  return (
    <>
      <Warnings
        messages={[
          ...summary.changes.map(
            ({ field }) => `The site has changed, and the rule for ${field} was mended.`,
          ),
          ...summary.fields.flatMap(({ failure }) => failure ?? []),
        ]}
      />
      <p role="status">
        {counted(summary.rows, 'row')} from {counted(summary.pages, 'page')}.{' '}
        <span className="quiet">Click a wrong cell to correct it.</span>
      </p>
      <div className="card scraped">
        <table aria-label="Scraped rows">
          <thead>
            <tr>
              {summary.fields.map(({ name, rows, rules }) => (
                <th key={name} title={rules}>
                  {name} <span className="quiet small">{formatCount(rows)}</span>
                </th>
              ))}
              <th>Page</th>
            </tr>
          </thead>
          <tbody>
            {items.map((row, at) => (
              <tr key={offset + at}>
                {summary.fields.map(({ name }) => (
                  <Cell
                    key={name}
                    name={name}
                    value={row.fields[name]}
                    onCorrect={(typed) => onCorrect(row, name, typed)}
                  />
                ))}
                <td>{linkTo(row.id)}</td>
              </tr>
            ))}
          </tbody>
        </table>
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
  name,
  value,
  onCorrect,
}: {
  name: string;
  value: Example['fields'][string];
  onCorrect(typed: string): void;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const text = [value ?? []].flat().join('\n');
  const Editor = Array.isArray(value) ? 'textarea' : 'input';
  return (
    <td>
      {isOpen ? (
        <Form
          className="joined"
          onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
          onSubmit={({ typed }) => {
            setOpen(false);
            onCorrect(typed);
          }}
        >
          <Editor
            name="typed"
            aria-label={`The right ${name}`}
            placeholder="Empty if it has none"
            defaultValue={Editor === 'input' ? text.replace(/\n/g, ' ') : text}
            autoFocus
          />
          <button type="submit">Teach</button>
        </Form>
      ) : (
        <button type="button" className="cell" onClick={() => setOpen(true)}>
          {text || <span className="quiet">none</span>}
        </button>
      )}
    </td>
  );
}
