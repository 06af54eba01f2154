import { Prompt } from '../../components/form.js';
import { Choice } from '../../components/links.js';
import './scrape.css';
import { useMutation } from '@tanstack/react-query';
import type { Answers } from '@weblode/server/api';
import type { ReactNode } from 'react';
import { useAnalysis, useResource } from '../../api/queries.js';
import { request } from '../../api/request.js';
import type { Page } from '../../api/types.js';
import { Download } from '../../components/download.js';
import { SearchBox } from '../../components/form.js';
import { Chip, DocumentLink } from '../../components/links.js';
import { Empty, Failure, Loaded } from '../../components/states.js';
import { addressOf } from '../../navigation/address.js';
import { useAddress, usePaging } from '../../navigation/use-address.js';
import { shortName } from '../../text/format.js';
import { type Example, type Scraped, withCorrection, without, withValue } from './examples.js';
import { Results } from './results.js';
import { Teacher } from './teacher.js';

export function ScrapeView(): ReactNode {
  const { parameters, changed, go } = useAddress();
  const scrapers = useResource<Answers['GET /scrapers']>('scrapers', { limit: 100 });
  const name = parameters.get('name') ?? '';
  const saved = scrapers.data?.items.find((scraper) => scraper.name === name);
  // What is not yet saved lives in the address, so that Back undoes a step and a reload loses nothing.
  const draft = examplesIn(parameters.get('examples'));
  const examples = draft ?? saved?.examples ?? [];
  const teach = (next: Example[]): void => go({ examples: JSON.stringify(next) });
  const id = parameters.get('id') ?? (parameters.has('q') ? undefined : examples.at(0)?.id);
  const source = draft
    ? draft.length > 0 && { exampleRows: draft, where: saved?.where }
    : saved && { name };
  const saving = useMutation({
    async mutationFn(name: string): Promise<void> {
      await request('scrape', { body: { ...source, name, limit: 0 } });
      await scrapers.refetch();
      go({ name, examples: undefined });
    },
  });

  return (
    <>
      {' '}
      {Boolean(scrapers.data?.total) && (
        <nav className="row" aria-label="Saved scrapers">
          {scrapers.data?.items.map((each) => (
            <Chip
              key={each.name}
              href={addressOf('scrape', { name: each.name })}
              isCurrent={each === saved}
            >
              {each.name}
            </Chip>
          ))}
          <Chip href={addressOf('scrape')}>New</Chip>
        </nav>
      )}
      <div className="split">
        <div className="stack">
          {id ? (
            <>
              <p className="row">
                <DocumentLink id={id} />
                <Chip href={changed({ id: undefined, q: ' ' })}>Another page</Chip>
              </p>
              <Teacher
                key={id}
                id={id}
                onTeach={(field, value) => teach(withValue(examples, id, field, value))}
              />
            </>
          ) : (
            <PageChooser />
          )}
        </div>
        <div className="stack">
          <Examples examples={examples} onChange={teach} />
          {source ? (
            <Table source={source} name={name} examples={examples} onChange={teach} />
          ) : (
            <Empty icon="table" title="No columns yet">
              <p>
                Open a page, click a value and name its column. On a listing, do so for one or two
                items.
              </p>
            </Empty>
          )}
          {draft && source && (
            <Prompt
              name="name"
              label="Name of the scraper"
              value={name}
              action="Save"
              onSubmit={(name) => saving.mutate(name)}
            />
          )}
          <Failure error={saving.error} />
        </div>
      </div>
    </>
  );
}

/** Anyone can edit an address. */
function examplesIn(json: string | null): Example[] | undefined {
  try {
    const examples: Example[] = JSON.parse(json ?? '');
    return examples.filter(
      ({ id, fields }) => typeof id === 'string' && fields?.constructor === Object,
    );
  } catch {
    return undefined;
  }
}

function PageChooser(): ReactNode {
  const { parameters, changed } = useAddress();
  const q = parameters.get('q')?.trim();
  const pages = useResource<Page<{ id: string; title: string | null }>>(
    q ? 'search' : 'documents',
    { q, limit: 12 },
  );
  return (
    <>
      <SearchBox label="Find a page" placeholder="Words on the page" action="Find" />
      <Loaded query={pages}>
        {({ items }) => (
          <nav className="card choices" aria-label="Pages to teach from">
            {items.length === 0 && <p className="choice quiet">No page has those words.</p>}
            {items.map(({ id, title }) => (
              <Choice
                key={id}
                href={changed({ id, q: undefined })}
                name={title ?? shortName(id)}
                detail={id}
              />
            ))}
          </nav>
        )}
      </Loaded>
    </>
  );
}

interface Teaching {
  examples: Example[];
  onChange(examples: Example[]): void;
}

function Examples({ examples, onChange }: Teaching): ReactNode {
  return (
    <div className="row">
      {examples.flatMap((example) =>
        Object.entries(example.fields).map(([field, value]) => (
          <button
            key={`${JSON.stringify(example)} ${field}`}
            type="button"
            className="chip"
            title={`Remove this example, from ${example.id}`}
            onClick={() => onChange(without(examples, example, field))}
          >
            {field}: {`${value ?? 'none'}`.slice(0, 40)} ×
          </button>
        )),
      )}
    </div>
  );
}

type TableProps = Teaching & { source: object; name: string };

function Table({ source, name, examples, onChange }: TableProps): ReactNode {
  const analysis = useAnalysis<Scraped>('scrape', { ...source, ...usePaging(15) });
  const csv = async (): Promise<string[]> => [
    '\ufeff',
    (await request<Answers['POST /scrape/csv']>('scrape/csv', { body: source })).csv,
  ];
  return (
    <Loaded {...analysis} doing="Scraping">
      {(scraped) => (
        <>
          <Results
            scraped={scraped}
            onCorrect={(row, field, typed) =>
              onChange(withCorrection(examples, row, field, typed, scraped.summary.each !== null))
            }
          />
          <div className="row">
            <Download fileName={`${name || 'scraped'}.csv`} make={csv}>
              CSV
            </Download>
          </div>
        </>
      )}
    </Loaded>
  );
}
