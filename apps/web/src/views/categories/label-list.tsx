import type { ReactNode } from 'react';
import type { Status } from '../../api/types.js';
import { NewLabel } from '../../components/label-picker.js';
import { Chip } from '../../components/links.js';
import { useAddress } from '../../navigation/use-address.js';
import { formatCount } from '../../text/format.js';
import { facetsOf, splitSelector } from '../../text/selectors.js';
import { LabelEditor } from './label-editor.js';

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

  const added = parameters.getAll('label');

  function follow(from: string, to: string | null): void {
    const { kind, value } = splitSelector(shown);
    const isUnused = !facetsOf(status, 'label').some(({ name }) => name === from);
    go({
      label: [...added.filter((label) => label !== from), ...(isUnused && to ? [to] : [])],
      ...(value === from && { show: to === null ? undefined : `${kind}:${to}`, page: undefined }),
    });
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
          <LabelEditor label={label} labels={labels} onRenamed={(to) => follow(label, to)} />
        </section>
      ))}
      <NewLabel onAdd={(label) => go({ label: [...new Set([...added, label])] })} />
    </>
  );
}
