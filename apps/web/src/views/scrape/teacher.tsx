import { type ReactNode, useRef, useState } from 'react';
import { useResource } from '../../api/queries.js';
import { Field, Form } from '../../components/form.js';
import { Loaded } from '../../components/states.js';
import { type Picked, type ShownPage, StoredPage } from './stored-page.js';

/** A stored page, and the form that names what is clicked on it. */
export function Teacher({
  id,
  onTeach,
}: {
  id: string;
  onTeach(field: string, value: string): void;
}): ReactNode {
  const [picked, setPicked] = useState<Picked>({ text: '' });
  const nameInput = useRef<HTMLInputElement>(null);
  const { address } = picked;
  function pick(next: Picked): void {
    setPicked(next);
    nameInput.current?.focus({ preventScroll: true });
  }
  return (
    <>
      <Form
        className="row teach"
        onSubmit={({ field, value }, form) => {
          onTeach(field, value);
          setPicked({ text: '' });
          form.reset();
        }}
      >
        <Field
          label="Value"
          name="value"
          value={picked.text}
          placeholder="Click or select it below"
          required
          pattern=".*\S.*"
        />
        <label className="field">
          Column
          <input
            ref={nameInput}
            name="field"
            placeholder="price"
            autoComplete="off"
            required
            pattern=".*\S.*"
          />
        </label>
        <button type="submit" className="primary">
          Add
        </button>
        {address && (
          <button type="button" onClick={() => pick({ text: address })}>
            Use its address
          </button>
        )}
      </Form>
      <Loaded query={useResource<ShownPage>('scrape/page', { id })}>
        {(page) => (
          <>
            <StoredPage page={page} onPick={pick} />
            {page.isCut && (
              <p className="quiet small">Only the start of this long page is shown.</p>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
