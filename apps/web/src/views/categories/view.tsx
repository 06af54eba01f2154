import type { ReactNode } from 'react';
import type { Categorization, Status } from '../../api/types.js';
import { useShared } from '../../background/shared.js';
import { Task } from '../../background/task.js';
import { Heading } from '../../components/heading.js';
import { SearchBox } from '../../components/search-box.js';
import { WithDocuments } from '../../components/with-documents.js';
import { addressOf } from '../../navigation/address.js';
import { useAddress } from '../../navigation/use-address.js';
import { counted } from '../../text/format.js';
import { facetsOf } from '../../text/selectors.js';
import { LabelList } from './label-list.js';
import { LabellingList } from './labelling-list.js';

/** The server's largest page. Documents beyond it show their category without the reasons. */
const EXPLAINED = { reasons: 4, limit: 1000 };

const sorting = new Task<Categorization>({
  path: 'categorize',
  doing: 'Sorting',
  href: addressOf('categories'),
  summarize: ({ total }) => `Sorted ${counted(total, 'document')}.`,
});

export function CategoriesView(): ReactNode {
  return (
    <>
      <Heading title="Categories">
        Label a few documents of each kind, and have the rest sorted to match.
      </Heading>
      <WithDocuments>{(status) => <Workbench status={status} />}</WithDocuments>
    </>
  );
}

function Workbench({ status }: { status: Status }): ReactNode {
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
