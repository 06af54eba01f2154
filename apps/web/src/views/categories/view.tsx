import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { refreshAll } from '../../api/cache.js';
import { request } from '../../api/request.js';
import type { Categorization, Status } from '../../api/types.js';
import { Heading } from '../../components/heading.js';
import { SearchBox } from '../../components/search-box.js';
import { Failure } from '../../components/states.js';
import { WithDocuments } from '../../components/with-documents.js';
import { useAddress } from '../../navigation/use-address.js';
import { facetsOf } from '../../text/selectors.js';
import { LabelList } from './label-list.js';
import { LabellingList } from './labelling-list.js';

/** The server's largest page. Documents beyond it show their category without the reasons. */
const EXPLAINED = { reasons: 4, limit: 1000 };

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
  // A label that no document has yet lives in the address.
  const labels = [...new Set([...used, ...parameters.getAll('label')])].sort();
  const sorting = useMutation({
    mutationFn: () => request<Categorization>('categorize', { body: EXPLAINED }),
    async onSuccess({ categories }): Promise<void> {
      await refreshAll();
      const { name } = categories.reduce((a, b) => (b.count > a.count ? b : a));
      go({ show: `category:${name}`, q: undefined, page: undefined });
    },
  });
  return (
    <div className="split narrow-first">
      <section className="card stack" aria-label="Labels">
        <LabelList labels={labels} status={status} />
        <button
          type="button"
          className="primary"
          disabled={used.length < 2}
          onClick={() => sorting.isPending || sorting.mutate()}
        >
          {sorting.isPending ? 'Sorting…' : 'Sort the rest'}
        </button>
        <p className="quiet small">
          {used.length < 2
            ? 'Add two or more labels, and give each to a few documents.'
            : 'Where a document is sorted wrongly, label it and sort again.'}
        </p>
        <Failure error={sorting.error} />
      </section>
      <div className="stack">
        <SearchBox label="Narrow the list" placeholder="Only those with a word" action="Narrow" />
        <LabellingList labels={labels} predictions={sorting.data?.items ?? []} />
      </div>
    </div>
  );
}
