import type { ReactNode } from 'react';
import type { Status } from '../../api/types.js';
import { Form, Input } from '../../components/form.js';
import { Chip } from '../../components/links.js';
import { useAddress } from '../../navigation/use-address.js';
import { formatCount } from '../../text/format.js';
import { facetsOf } from '../../text/selectors.js';

const VERBS = { label: 'labelled', category: 'sorted' };

export function LabelList({ labels, status }: { labels: string[]; status: Status }): ReactNode {
  const { parameters, changed, go } = useAddress();
  const shown = parameters.get('show') ?? '';
  const chip = (show: string, text: string): ReactNode => (
    <Chip href={changed({ show, page: undefined })} isCurrent={show === shown}>
      {text}
    </Chip>
  );

  function countOf(kind: keyof typeof VERBS, label: string): ReactNode {
    const count = facetsOf(status, kind).find(({ name }) => name === label)?.count ?? 0;
    if (count === 0 && kind === 'category') return null;
    return chip(`${kind}:${label}`, `${formatCount(count)} ${VERBS[kind]}`);
  }

  function add({ label }: Record<string, string>, form: HTMLFormElement): void {
    go({ label: [...labels, label] });
    form.reset();
  }

  return (
    <>
      <div className="row">{chip('', `All ${formatCount(status.documents)} documents`)}</div>
      {labels.map((label) => (
        <section key={label} className="stack tight" aria-label={label}>
          <h2>{label}</h2>
          <div className="row">
            {countOf('label', label)}
            {countOf('category', label)}
          </div>
        </section>
      ))}
      <Form className="joined" onSubmit={add}>
        <Input name="label" aria-label="New label" placeholder="New label" value="" required />
        <button type="submit">Add</button>
      </Form>
    </>
  );
}
