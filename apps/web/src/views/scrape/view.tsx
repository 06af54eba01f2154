import './scrape.css';
import type { ReactNode } from 'react';
import { useAction, useAnalysis, useAnswer } from '../../api/queries.js';
import { type DocumentSummary, type Input, request } from '../../api/request.js';
import { Prompt, SearchBox } from '../../components/controls.js';
import { CsvDownload } from '../../components/download.js';
import { Chip, Chips, Choices, DocumentLink, type Link } from '../../components/links.js';
import { Empty, Failure, Loaded } from '../../components/states.js';
import { addressOf, useAddress, usePaging } from '../../navigation/address.js';
import { shortName } from '../../text/format.js';
import { ExamplePicker } from './example-picker.js';
import { type Example, withCorrection, without, withValue } from './examples.js';
import { Results } from './results.js';

const FIRST_STEP =
  'Open a page, click a value and name its column. On a listing, do so for one or two items.';

export function ScrapeView(): ReactNode {
  const { parameters, changed, go } = useAddress();
  const scrapers = useAnswer('GET /scrapers', { limit: 100 });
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
  const saving = useAction(async (name: string) => {
    await request('POST /scrape', { ...source, name, limit: 0 });
    await scrapers.refetch();
    go({ name, examples: undefined });
  });
  const links = (scrapers.data?.items ?? []).map(({ name: text }) => ({
    href: addressOf('scrape', { name: text }),
    isCurrent: text === name,
    text,
  }));

  return (
    <>
      {links.length > 0 && (
        <nav className="row" aria-label="Saved scrapers">
          <Chips links={links} />
          <Chip href={addressOf('scrape')} text="New" />
        </nav>
      )}
      <div className="split halves">
        <div className="stack">
          {id ? (
            <>
              <p className="row">
                <DocumentLink id={id} />
                <Chip href={changed({ id: undefined, q: ' ' })} text="Another page" />
              </p>
              <ExamplePicker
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
            <Scraping source={source} name={name} examples={examples} onChange={teach} />
          ) : (
            <Empty icon="table" title="No columns yet" advice={FIRST_STEP} />
          )}
          {draft && source && (
            <Prompt
              name="name"
              label="Name of the scraper"
              value={name}
              action="Save"
              onSubmit={saving.run}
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
  const query = parameters.get('q')?.trim();
  const pages = useAnswer(query ? 'GET /search' : 'GET /documents', { query, limit: 12 });
  const linkTo = ({ id, title }: Pick<DocumentSummary, 'id' | 'title'>): Link => ({
    href: changed({ id, q: undefined }),
    text: title ?? shortName(id),
    detail: id,
  });
  return (
    <>
      <SearchBox label="Find a page" placeholder="Words on the page" action="Find" />
      <Loaded query={pages}>
        {({ items }) => (
          <nav className="card choices" aria-label="Pages to teach from">
            {items.length === 0 && <p className="choice quiet">No page has those words.</p>}
            <Choices links={items.map(linkTo)} />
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

type ScrapingProps = Teaching & { source: Input<'POST /scrape'>; name: string };

function Scraping({ source, name, examples, onChange }: ScrapingProps): ReactNode {
  const analysis = useAnalysis('POST /scrape', { ...source, ...usePaging(15) });
  const csv = async (): Promise<string> => (await request('POST /scrape/csv', source)).csv;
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
            <CsvDownload name={name || 'scraped'} make={csv} />
          </div>
        </>
      )}
    </Loaded>
  );
}
