import { NumberField } from '../../components/form.js';
import './patterns.css';
import type { ReactNode } from 'react';
import type { Status } from '../../api/types.js';
import { Form } from '../../components/form.js';
import { Chip } from '../../components/links.js';
import { Empty } from '../../components/states.js';
import { addressOf } from '../../navigation/address.js';
import { useAddress } from '../../navigation/use-address.js';
import { facetsOf } from '../../text/selectors.js';
import { Explorer } from './explorer.js';
import { LIMITS, requestOf, SWITCHES } from './request.js';
import { SetField } from './set-field.js';

const MOST_SUGGESTIONS = 6;

export function PatternsView({ status }: { status: Status }): ReactNode {
  const request = requestOf(useAddress().parameters);
  return (
    <>
      <SetsForm status={status} />
      {request ? <Explorer request={request} /> : <Suggestions status={status} />}
    </>
  );
}

function Suggestions({ status }: { status: Status }): ReactNode {
  const sets = (['label', 'category', 'lang', 'mime'] as const)
    .flatMap((kind) => facetsOf(status, kind))
    .filter(({ count }) => count > 1 && count < 0.9 * status.documents);
  return (
    <Empty icon="patterns" title="Choose two sets">
      <p>
        Set the pages that hold a word against the rest, or one part of a site, such as{' '}
        <code>*/blog/*</code>, against another.
      </p>
      <div className="row">
        {sets.slice(0, MOST_SUGGESTIONS).map(({ name, selector }) => (
          <Chip key={selector} href={addressOf('patterns', { positive: selector })}>
            {selector.startsWith('category:') ? `Sorted as ${name}` : name} against the rest
          </Chip>
        ))}
      </div>
    </Empty>
  );
}

function SetsForm({ status }: { status: Status }): ReactNode {
  const { parameters } = useAddress();
  return (
    <Form
      className="card sets"
      onSubmit={(fields) => location.assign(addressOf('patterns', fields))}
    >
      <SetField side="positive" selector={parameters.get('positive') ?? 'word:'} status={status} />
      <SetField side="negative" selector={parameters.get('negative') ?? ''} status={status} />
      <button type="submit" className="primary">
        Find patterns
      </button>
      <details className="small">
        <summary>Options</summary>
        <div className="fields">
          {Object.entries(LIMITS).map(([name, { label, usual, least }]) => (
            <NumberField
              key={name}
              {...{ name, label, min: least }}
              placeholder={String(usual)}
              value={parameters.get(name) ?? ''}
            />
          ))}
        </div>
        {Object.entries(SWITCHES).map(([name, label]) => (
          <label className="row" key={`${name} ${parameters.has(name)}`}>
            <input type="checkbox" name={name} defaultChecked={parameters.has(name)} />
            {label}
          </label>
        ))}
      </details>
    </Form>
  );
}
