import type { ReactNode } from 'react';
import type { Crawl, CrawlReport } from '../../api/types.js';
import { Figures } from '../../components/figures.js';
import { Loaded } from '../../components/states.js';
import { addressOf } from '../../navigation/address.js';
import { counted } from '../../text/format.js';
import { inPageTerms } from '../../text/messages.js';
import { NewestPages, Omissions } from './findings.js';
import { Offers } from './offers.js';
import { useCrawl, useCrawlReport } from './use-crawl.js';
import { verdictOn } from './verdict.js';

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
          <progress
            aria-label="Crawling"
            max={progress?.total || 1}
            value={progress?.total ? progress.done : undefined}
          />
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
