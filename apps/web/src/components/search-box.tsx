import type { ReactNode } from 'react';
import { useAddress } from '../navigation/use-address.js';
import { Form, Input } from './form.js';

interface Props {
  label: string;
  placeholder: string;
  action?: string;
}

/** Sets `q` in the address. */
export function SearchBox({ label, placeholder, action = 'Search' }: Props): ReactNode {
  const { parameters, go } = useAddress();
  const value = parameters.get('q') ?? '';
  return (
    <search>
      <Form className="joined" onSubmit={({ q }) => go({ q, page: undefined })}>
        <Input type="search" name="q" aria-label={label} placeholder={placeholder} value={value} />
        <button type="submit">{action}</button>
      </Form>
    </search>
  );
}
