import type { ReactNode } from 'react';
import type { DocumentSummary, Page, SearchHit } from '../../api/types.js';
import { useResource } from '../../api/use-resource.js';
import { Heading } from '../../components/heading.js';
import { DocumentLink } from '../../components/links.js';
import { Pager } from '../../components/pager.js';
import { SearchBox } from '../../components/search-box.js';
import { Empty, Loaded } from '../../components/states.js';
import { WithDocuments } from '../../components/with-documents.js';
import { useAddress } from '../../navigation/use-address.js';
import { usePaging } from '../../navigation/use-paging.js';
import { counted } from '../../text/format.js';
import { Marked } from '../../text/marked.js';
import { Filters } from './filters.js';

export function SearchView(): ReactNode {
  return (
    <>
      <Heading title="Search" />
      <WithDocuments>
        {(status) => (
          <>
            <SearchBox
              label="Search the documents"
              placeholder='words, "a phrase", prefix*, -not'
            />
            <Filters status={status} />
            <Results />
          </>
        )}
      </WithDocuments>
    </>
  );
}

/** The hits, or all the documents until there is a search. */
function Results(): ReactNode {
  const { parameters } = useAddress();
  const q = parameters.get('q') ?? '';
  const query = useResource<Page<SearchHit | DocumentSummary>>(q ? 'search' : 'documents', {
    q,
    where: parameters.getAll('where'),
    ...usePaging(),
  });
  if (query.data?.total === 0) {
    return (
      <Empty icon="search" title="Nothing found">
        <p>
          A document must hold every word. Try fewer words or filters, or end a word with{' '}
          <code>*</code>.
        </p>
      </Empty>
    );
  }
  return (
    <Loaded query={query} doing="Searching">
      {(page) => (
        <>
          <p className="quiet small" role="status">
            {counted(page.total, q ? 'result' : 'document')}
          </p>
          <ol className="card list" aria-label="Results">
            {page.items.map((item) => (
              <Result key={item.id} item={item} q={q} />
            ))}
          </ol>
          <Pager page={page} />
        </>
      )}
    </Loaded>
  );
}

function Result({ item, q }: { item: SearchHit | DocumentSummary; q: string }): ReactNode {
  return (
    <li className="stack tight">
      <h2>
        <DocumentLink id={item.id} title={item.title} marking={{ q }} />
      </h2>
      <p className="quiet small one-line">{item.id}</p>
      {'snippet' in item && (
        <p dir="auto">
          <Marked text={item.snippet} highlights={item.highlights} />
        </p>
      )}
    </li>
  );
}
