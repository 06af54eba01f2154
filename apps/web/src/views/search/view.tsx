import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useAnswer } from '../../api/queries.js';
import type { DocumentSummary, Page, Status } from '../../api/request.js';
import { Menu, SearchBox } from '../../components/controls.js';
import { CsvDownload } from '../../components/download.js';
import { Tabs } from '../../components/links.js';
import { Count, Listing } from '../../components/listing.js';
import { Empty } from '../../components/states.js';
import { useAddress, usePaging, useParameter } from '../../navigation/address.js';
import { formatCount } from '../../text/format.js';
import {
  countGone,
  type FacetKind,
  type Facets,
  facetsOf,
  nameOfFacet,
  splitSelector,
} from '../../text/selectors.js';
import { Result, type SearchHit } from './result.js';

/** The route of each kind of list, and the columns of its CSV. */
const LISTS = {
  all: { at: 'GET /documents', fields: 'id,title,mime,language,label,category,state,words' },
  documents: { at: 'GET /search', fields: 'id,title,score,snippet' },
  passages: { at: 'GET /search', fields: 'id,title,url,headings,score,text' },
} as const;

const TABS = { passages: 'Passages', documents: 'Documents' };
const SYNTAX = 'A question, or words, "a phrase", prefix*, -not';

const FILTERS: [name: string, kind: FacetKind][] = [
  ['Format', 'mime'],
  ['Language', 'lang'],
  ['Label', 'label'],
  ['Category', 'category'],
];

const STATES = { 'state:gone': 'Gone from the source', 'state:any': 'Current or gone' };

const OTHERS: Record<string, string> = {
  url: 'Address',
  word: 'Word',
  words: 'Length in words',
  since: 'Changed since',
  has: 'Has',
  is: 'Is',
  junk: 'Junk',
  topic: 'Topic',
};

/** The hits, or all the documents until there is a search. */
export function SearchView({ status }: { status: Status }): ReactNode {
  const { parameters } = useAddress();
  const q = useParameter('q');
  const asked = { query: q, where: parameters.getAll('where') };
  const facets = useAnswer('GET /facets', asked, { placeholderData: keepPreviousData });
  const documents = facets.isPlaceholderData ? undefined : facets.data?.documents;
  const kind = !q ? 'all' : parameters.get('show') === 'documents' ? 'documents' : 'passages';
  const input = { ...asked, passages: kind === 'passages' || undefined };
  const query: UseQueryResult<Page<SearchHit | DocumentSummary>> = useAnswer(LISTS[kind].at, {
    ...input,
    ...usePaging(),
  });
  const [title, advice] = documents
    ? [
        'No passage found',
        'The words stand only in menus or footers. “Documents” lists those pages.',
      ]
    : ['Nothing found', 'Try other words or fewer filters, or end a word with *.'];
  const empty = <Empty icon="search" title={title} advice={advice} />;
  return (
    <>
      <SearchBox label="Search the documents" placeholder={SYNTAX} />
      <Filters status={status} facets={facets.data} />
      <Count count={documents} unit="document">
        {q && <Tabs name="show" current={kind} of={TABS} />}
        <CsvDownload name={q ? kind : 'documents'} input={input} {...LISTS[kind]} />
      </Count>
      <Listing query={query} doing="Searching" label="Results" empty={empty}>
        {(item, place) => <Result key={`${item.id} ${place}`} item={item} q={q} />}
      </Listing>
    </>
  );
}

/** Sets `where` in the address. Each selector there is shown, in a menu or else as a chip. */
function Filters({ status, facets }: { status: Status; facets?: Facets }): ReactNode {
  const { parameters, changed, go } = useAddress();
  const where = parameters.getAll('where');
  const without = (selector?: string): string[] => where.filter((other) => other !== selector);
  const firstOf = (kind: string): string | undefined =>
    where.find((selector) => splitSelector(selector).kind === kind);
  const inMenus = [...FILTERS.map(([, kind]) => firstOf(kind)), firstOf('state')];

  function menu(
    name: string,
    kind: string,
    none: string,
    offered: Record<string, string>,
  ): ReactNode {
    const chosen = firstOf(kind) ?? '';
    const unoffered = chosen && !(chosen in offered) && { [chosen]: nameOfFacet(chosen) };
    const choices = { '': none, ...unoffered, ...offered };
    const choose = (selector: string): void =>
      go({ where: [...without(chosen), selector], page: undefined });
    return (
      <Menu
        key={kind}
        label={name}
        choices={choices}
        value={chosen}
        onChange={({ target }) => choose(target.value)}
      />
    );
  }

  function filter([name, kind]: [string, FacetKind]): ReactNode {
    if (facetsOf(status, kind).length === 0 && !firstOf(kind)) return null;
    const found = facets ? facetsOf(facets, kind) : [];
    const offered = found.map((it) => [it.selector, `${it.name} (${formatCount(it.count)})`]);
    return menu(name, kind, 'Any', Object.fromEntries(offered));
  }

  const chips = where
    .filter((selector) => !inMenus.includes(selector))
    .map((selector) => {
      const { kind } = splitSelector(selector);
      const name = FILTERS.find((each) => each[1] === kind)?.[0] ?? OTHERS[kind];
      const text = name ? `${name}: ${nameOfFacet(selector)}` : selector;
      const href = changed({ where: without(selector), page: undefined });
      return (
        <a key={selector} className="chip" aria-label={`Remove the filter ${text}`} href={href}>
          {text} ×
        </a>
      );
    });

  return (
    <>
      <div className="fields">
        {FILTERS.map(filter)}
        {(countGone(status) > 0 || firstOf('state')) && menu('State', 'state', 'Current', STATES)}
      </div>
      {chips.length > 0 && <div className="row">{chips}</div>}
    </>
  );
}
