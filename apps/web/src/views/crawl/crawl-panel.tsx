import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { cache, refreshAll, useAction, useAnswer } from '../../api/queries.js';
import { apiUrl, type Crawl, type CrawlReport, type Input, request } from '../../api/request.js';
import { Button, Disclosure, Prompt } from '../../components/controls.js';
import { CsvDownload } from '../../components/download.js';
import { Facts, Table } from '../../components/figures.js';
import { DocumentLink, OutsideLink } from '../../components/links.js';
import { Failure, Loaded, ProgressBar } from '../../components/states.js';
import { addressOf, type Parameters, useAddress } from '../../navigation/address.js';
import { counted, formatCount, formatName, shortName } from '../../text/format.js';
import { inPageTerms } from '../../text/messages.js';
import { type Offer, verdictOn } from './verdict.js';

const REPORT_POLL_MS = 2000;
const PAGES_POLL_MS = 1000;
const NEWEST_SHOWN = 6;
const MOST_LISTED = 100;
const FIELDS = 'url,state,reason,status,message,referrer';

/** Starts a crawl, and then shows it. */
export async function startCrawl(
  input: Input<'POST /crawls'>,
  go: (changes: Parameters) => void,
): Promise<void> {
  const { id } = await request('POST /crawls', input);
  await refreshAll();
  go({ id, page: undefined });
}

/** A crawl, kept up to date while it runs. */
export function CrawlPanel({ id }: { id: string }): ReactNode {
  const query = useAnswer('GET /crawls/:id', { id });
  const isRunning = query.data?.state === 'running';
  useEffect(() => {
    if (!isRunning) return undefined;
    // It reconnects by itself, so the watch outlives a restart of the server, as the crawl does.
    const events = new EventSource(apiUrl(`/crawls/${encodeURIComponent(id)}/events`));
    events.addEventListener('progress', ({ data }) => {
      cache.setQueryData(['GET /crawls/:id', { id }], JSON.parse(data));
    });
    events.addEventListener('end', refreshAll);
    return () => events.close();
  }, [id, isRunning]);
  return (
    <section className="card stack" aria-label="This crawl">
      <Loaded query={query}>{(crawl) => <Reported crawl={crawl} />}</Loaded>
    </section>
  );
}

function Reported({ crawl }: { crawl: Crawl }): ReactNode {
  const { id, startedAt, endedAt } = crawl;
  // An ending must not be judged by a report from before it.
  const queryKey = ['report', id, startedAt, endedAt];
  const live = { queryKey, refetchInterval: endedAt === null && REPORT_POLL_MS, gcTime: 0 };
  const query = useAnswer('GET /crawls/:id/report', { id }, live);
  return <Loaded query={query}>{(report) => <Standing crawl={crawl} report={report} />}</Loaded>;
}

function Standing({ crawl, report }: { crawl: Crawl; report: CrawlReport }): ReactNode {
  const { id, seeds, state, progress, options } = crawl;
  const { name, tone, sentences, offers } = verdictOn(crawl, report);
  const isBad = tone === 'bad';
  const { stored, changed, unchanged, gone, failed, queued } = report.counts;
  const pages: Record<string, number> = options.refresh
    ? { New: report.counts.new, Changed: changed, Unchanged: unchanged, Gone: gone }
    : { Stored: stored + unchanged };
  return (
    <>
      <h2>
        {seeds[0]} {seeds.length > 1 && `and ${counted(seeds.length - 1, 'other')} `}
        <span className={`badge ${tone}`} role="status">
          {name}
        </span>
      </h2>
      {sentences.length > 0 && (
        <p className={isBad ? 'notice failure' : 'notice'} role={isBad ? 'alert' : undefined}>
          {sentences.map(inPageTerms).join(' ')}
        </p>
      )}
      <Offers crawl={crawl} offers={offers} />
      <Facts kind="figures" of={{ ...pages, Failed: failed, Queued: queued }} />
      {state === 'running' && (
        <div className="stack tight">
          <ProgressBar label="Crawling" {...progress} />
          <p className="quiet small">{progress?.detail ?? 'Starting…'}</p>
        </div>
      )}
      {gone > 0 && (
        <a href={addressOf('search', { where: 'state:gone' })}>See the documents that are gone</a>
      )}
      <Omissions crawl={id} reasons={report.reasons} />
      <NewestPages isLive={state === 'running'} />
    </>
  );
}

/** What can be done next with a crawl. */
function Offers({ crawl, offers }: { crawl: Crawl; offers: Offer[] }): ReactNode {
  const { id, seeds, options, progress, summary } = crawl;
  const { go } = useAddress();
  const { run, isPending, error } = useAction((step: () => Promise<void>) => step());
  const resume = (maxPages?: number) =>
    request('POST /crawls/:id/resume', { id, maxPages }).then(refreshAll);
  const again = (changes: Input<'POST /crawls'>) =>
    startCrawl({ ...options, seeds, ...changes }, go);
  const overHttp = summary?.seeds.map(({ finalUrl }) => finalUrl.replace(/^https:/, 'http:'));
  const button = (text: string, step: () => Promise<void>): ReactNode => (
    <Button key={text} text={text} aria-disabled={isPending} onClick={() => run(step)} />
  );
  const done = progress?.done ?? 0;
  const controls: Record<Offer, ReactNode> = {
    stop: button('Stop', () => request('POST /crawls/:id/cancel', { id }).then(refreshAll)),
    resume: button('Resume', resume),
    retry: button('Try again', resume),
    http: button('Try http', () => again({ seeds: overHttp })),
    render: button('Run scripts', () => again({ render: 'auto' })),
    check: button('Check for changes', () => again({ refresh: true })),
    raise: (
      <Prompt
        key="raise"
        showsLabel
        label="New limit"
        name="limit"
        type="number"
        min={done + 1}
        value={`${2 * done}`}
        action="Raise the limit"
        onSubmit={(limit) => run(() => resume(Number(limit)))}
      />
    ),
  };
  return (
    <>
      <div className="row">{offers.map((offer) => controls[offer])}</div>
      <Failure error={error} />
    </>
  );
}

function NewestPages({ isLive }: { isLive: boolean }): ReactNode {
  const live = { refetchInterval: isLive && PAGES_POLL_MS, placeholderData: keepPreviousData };
  const total = useAnswer('GET /documents', { limit: 0 }, live).data?.total ?? 0;
  const last = { limit: NEWEST_SHOWN, offset: Math.max(0, total - NEWEST_SHOWN) };
  const items = useAnswer('GET /documents', last, live).data?.items ?? [];
  if (items.length === 0) return null;
  return (
    <Table headings={['Newest in the corpus']}>
      {items.toReversed().map(({ id, title, mime }) => (
        <tr key={id}>
          <td className="row apart">
            <DocumentLink id={id} title={title} />
            <span className="quiet small">{formatName(mime)}</span>
          </td>
        </tr>
      ))}
    </Table>
  );
}

function Omissions({
  crawl,
  reasons,
}: {
  crawl: string;
  reasons: CrawlReport['reasons'];
}): ReactNode {
  if (reasons.length === 0) return null;
  return (
    <section className="stack" aria-label="Not stored">
      <header className="row apart">
        <h3>Not stored</h3>
        <CsvDownload name="not-stored" at="GET /urls" input={{ crawl }} fields={FIELDS} />
      </header>
      {Array.from(
        Map.groupBy(reasons, ({ reason }) => reason),
        ([reason, alike]) => (
          <Disclosure key={reason} summary={describe(alike)}>
            <Addresses crawl={crawl} only={reason ?? undefined} />
          </Disclosure>
        ),
      )}
    </section>
  );
}

/** How many addresses have one reason, and in what states. */
function describe(reasons: CrawlReport['reasons']): string {
  const counts = reasons.map(
    ({ state, count }) =>
      `${formatCount(count)} ${/ing$|lent/.test(state) ? 'to try again' : state}`,
  );
  return `${counts.join(', ')}: ${inPageTerms(reasons[0].message)}`;
}

function Addresses(wanted: Input<'GET /urls'>): ReactNode {
  return (
    <Loaded query={useAnswer('GET /urls', { ...wanted, limit: MOST_LISTED })}>
      {({ items, total }) => (
        <ul className="small stack tight">
          {items.map(({ url, status, referrer }) => (
            <li key={url}>
              <OutsideLink address={url} />
              <span className="quiet">
                {status !== null && ` status ${status}`}
                {referrer && ` from ${shortName(referrer)}`}
              </span>
            </li>
          ))}
          {total > items.length && (
            <li className="quiet">The CSV has the other {formatCount(total - items.length)}.</li>
          )}
        </ul>
      )}
    </Loaded>
  );
}
