import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useResource } from '../../api/queries.js';
import type { DocumentSummary, Facets, Page, SearchHit, Status } from '../../api/types.js';
import { CsvDownload } from '../../components/download.js';
import { SearchBox } from '../../components/form.js';
import { Chip } from '../../components/links.js';
import { Pager } from '../../components/pager.js';
import { Empty, Loaded } from '../../components/states.js';
import { useAddress, usePaging } from '../../navigation/use-address.js';
import { counted } from '../../text/format.js';
import { Filters } from './filters.js';
import { Result } from './result.js';

/** The route of each kind of list, and the columns of its CSV. */
const LISTS = {
  all: { path: 'documents', fields: 'id,title,mime,language,label,category,state,words' },
  documents: { path: 'search', fields: 'id,title,score,snippet' },
  passages: { path: 'search', fields: 'id,title,url,headings,score,text', passages: 'true' },
};

type Asked = { q: string; where: string[] };

export function SearchView({ status }: { status: Status }): ReactNode {
  const { parameters } = useAddress();
  const asked = { q: parameters.get('q') ?? '', where: parameters.getAll('where') };
  const facets = useResource<Facets>('facets', asked, { placeholderData: keepPreviousData });
  return (
    <>
      <SearchBox
        label="Search the documents"
        placeholder='A question, or words, "a phrase", prefix*, -not'
      />
      <Filters status={status} facets={facets.data} />
      <Results
        {...asked}
        documents={facets.isPlaceholderData ? undefined : facets.data?.documents}
      />
    </>
  );
}

/** The hits, or all the documents until there is a search. */
function Results({ q, where, documents }: Asked & { documents?: number }): ReactNode {
  const { parameters, changed } = useAddress();
  const kind = !q ? 'all' : parameters.get('show') === 'documents' ? 'documents' : 'passages';
  const { path, fields, ...options } = LISTS[kind];
  const wanted = { q, where, ...options };
  const query = useResource<Page<SearchHit | DocumentSummary>>(path, { ...wanted, ...usePaging() });
  const tab = (show: typeof kind, text: string): ReactNode => (
    <Chip href={changed({ show, page: undefined })} isCurrent={show === kind}>
      {text}
    </Chip>
  );
  return (
    <>
      <div className="row apart">
        <p className="quiet small" role="status">
          {documents !== undefined && counted(documents, 'document')}
        </p>
        <div className="row">
          {q && tab('passages', 'Passages')}
          {q && tab('documents', 'Documents')}
          <CsvDownload name={q ? kind : 'documents'} path={path} query={{ ...wanted, fields }} />
        </div>
      </div>
      <Loaded query={query} doing="Searching">
        {(page) =>
          page.total === 0 ? (
            <Empty icon="search" title={documents ? 'No passage found' : 'Nothing found'}>
              <p>
                {documents
                  ? 'The words stand only in menus or footers. “Documents” lists those pages.'
                  : 'Try other words or fewer filters, or end a word with *.'}
              </p>
            </Empty>
          ) : (
            <>
              <ol className="card list" aria-label="Results">
                {page.items.map((item, place) => (
                  <Result key={`${item.id} ${place}`} item={item} q={q} />
                ))}
              </ol>
              <Pager page={page} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
