import type { ReactNode } from 'react';
import type { Status } from '../../api/types.js';
import { Field, Form } from '../../components/form.js';
import { addressOf } from '../../navigation/address.js';
import { useAddress } from '../../navigation/use-address.js';
import { LIMITS, SWITCHES } from './request.js';
import { SetField } from './set-field.js';

export function SetsForm({ status }: { status: Status }): ReactNode {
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
            <Field
              key={name}
              {...{ name, label, type: 'number', min: least }}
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
