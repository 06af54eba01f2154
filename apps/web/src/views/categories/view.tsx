import type { ReactNode } from 'react';
import type { Categorization, Status } from '../../api/types.js';
import { Task } from '../../background/notices.js';
import { useShared } from '../../background/shared.js';
import { SearchBox } from '../../components/form.js';
import { NewLabel } from '../../components/label-picker.js';
import { Chip } from '../../components/links.js';
import { addressOf } from '../../navigation/address.js';
import { useAddress } from '../../navigation/use-address.js';
import { counted, formatCount } from '../../text/format.js';
import { facetsOf, splitSelector } from '../../text/selectors.js';
import { LabelEditor } from './label-editor.js';
import { LabellingList } from './labelling-list.js';

/** The server's largest page. Documents beyond it show their category without the reasons. */
const EXPLAINED = { reasons: 4, limit: 1000 };
const VERBS = { label: 'labelled', category: 'sorted' };

const sorting = new Task<Categorization>({
  path: 'categorize',
  doing: 'Sorting',
  href: addressOf('categories'),
  summarize: ({ total }) => `Sorted ${counted(total, 'document')}.`,
});

export function CategoriesView({ status }: { status: Status }): ReactNode {
  const { parameters, go } = useAddress();
  const used = facetsOf(status, 'label').map(({ name }) => name);
  const sorted = facetsOf(status, 'category').map(({ name }) => name);
  // A label that no document has yet lives in the address.
  const labels = [...new Set([...used, ...sorted, ...parameters.getAll('label')])].sort();
  const { isRunning, answer } = useShared(sorting);

  async function sort(): Promise<void> {
    const { hash } = location;
    const largest = (await sorting.start(EXPLAINED))?.categories.toSorted(
      (a, b) => b.count - a.count,
    )[0];
    if (!largest || location.hash !== hash) return;
    go({ show: `category:${largest.name}`, q: undefined, page: undefined });
  }

  return (
    <div className="split narrow-first">
      <section className="card stack" aria-label="Labels">
        <LabelList labels={labels} status={status} />
        <button type="button" className="primary" disabled={used.length < 2} onClick={sort}>
          {isRunning ? 'Sorting…' : 'Sort the rest'}
        </button>
        <p className="quiet small">
          {used.length < 2
            ? 'Add two or more labels, and give each to a few documents.'
            : 'Where a document is sorted wrongly, label it and sort again.'}
        </p>
      </section>
      <div className="stack">
        <SearchBox label="Narrow the list" placeholder="Only those with a word" action="Narrow" />
        <LabellingList labels={labels} predictions={answer?.items ?? []} />
      </div>
    </div>
  );
}

function LabelList({ labels, status }: { labels: string[]; status: Status }): ReactNode {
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
