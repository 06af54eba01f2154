import type { ReactNode } from 'react';
import type { Crawl, CrawlReport } from '../../api/types.js';
import { Figures } from '../../components/figures.js';
import { Form, NumberField } from '../../components/form.js';
import { Failure, Loaded, ProgressBar } from '../../components/states.js';
import { addressOf } from '../../navigation/address.js';
import { counted } from '../../text/format.js';
import { inPageTerms } from '../../text/messages.js';
import { NewestPages, Omissions } from './findings.js';
import type { Step } from './use-crawl.js';
import { pathOfCrawl, useCrawl, useCrawlChange, useCrawlReport } from './use-crawl.js';
import { type Offer, verdictOn } from './verdict.js';

export function CrawlPanel({ id }: { id: string }): ReactNode {
  return (
    <section className="card stack" aria-label="This crawl">
      <Loaded query={useCrawl(id)}>{(crawl) => <Reported crawl={crawl} />}</Loaded>
    </section>
  );
}

function Reported({ crawl }: { crawl: Crawl }): ReactNode {
  return (
    <Loaded query={useCrawlReport(crawl)}>
      {(report) => <Standing crawl={crawl} report={report} />}
    </Loaded>
  );
}

function Standing({ crawl, report }: { crawl: Crawl; report: CrawlReport }): ReactNode {
  const { id, seeds, state, progress, options } = crawl;
  const { name, tone, sentences, offers } = verdictOn(crawl, report);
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
        <p
          className={tone === 'bad' ? 'notice failure' : 'notice'}
          role={tone === 'bad' ? 'alert' : undefined}
        >
          {sentences.map(inPageTerms).join(' ')}
        </p>
      )}
      <Offers crawl={crawl} offers={offers} />
      <Figures of={{ ...pages, Failed: failed, Queued: queued }} />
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
  const change = useCrawlChange();
  const resume = `${pathOfCrawl(id)}/resume`;
  const overHttp = summary?.seeds.map(({ finalUrl }) => finalUrl.replace(/^https:/, 'http:'));
  const buttons: Record<Exclude<Offer, 'raise'>, [string, Step]> = {
    stop: ['Stop', [`${pathOfCrawl(id)}/cancel`, {}]],
    resume: ['Resume', [resume, {}]],
    retry: ['Try again', [resume, {}]],
    http: ['Try http', ['crawls', { ...options, seeds: overHttp }]],
    render: ['Run scripts', ['crawls', { ...options, seeds, render: 'auto' }]],
    check: ['Check for changes', ['crawls', { ...options, seeds, refresh: true }]],
  };
  const done = progress?.done ?? 0;
  return (
    <>
      <div className="row">
        {offers.map((offer) =>
          offer === 'raise' ? (
            <Form
              key={offer}
              className="joined"
              onSubmit={({ limit }) => change.send(resume, { maxPages: Number(limit) })}
            >
              <NumberField
                label="New limit"
                name="limit"
                min={done + 1}
                value={`${2 * done}`}
                required
              />
              <button type="submit">Raise the limit</button>
            </Form>
          ) : (
            <button
              key={offer}
              type="button"
              aria-disabled={change.isPending}
              onClick={() => change.send(...buttons[offer][1])}
            >
              {buttons[offer][0]}
            </button>
          ),
        )}
      </div>
      <Failure error={change.error} />
    </>
  );
}
