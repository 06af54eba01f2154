import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { refreshAll } from '../../api/cache.js';
import { request } from '../../api/request.js';
import type { Crawl } from '../../api/types.js';
import { Figures } from '../../components/figures.js';
import { Failure, Loaded, Warnings } from '../../components/states.js';
import { counted } from '../../text/format.js';
import { NewestPages, Omissions } from './findings.js';
import { pathOfCrawl, useCrawl } from './use-crawl.js';

const NOTHING_NEW =
  'Nothing new was found. Pages stored before are fetched only if you check them again.';
const TONES = { running: 'good', finished: 'good', cancelled: '', failed: 'bad' };

export function CrawlPanel({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useCrawl(id)}>
      {(crawl) => (
        <section className="card stack" aria-label="This crawl">
          <Header crawl={crawl} />
          <Failure error={crawl.error} />
          <Standing crawl={crawl} />
          {crawl.state === 'finished' && crawl.summary?.stored === 0 && (
            <Warnings messages={[NOTHING_NEW]} />
          )}
          <NewestPages isLive={crawl.state === 'running'} />
          {crawl.state !== 'running' && <Omissions />}
        </section>
      )}
    </Loaded>
  );
}

function Header({ crawl: { id, seeds, state, summary } }: { crawl: Crawl }): ReactNode {
  const isRunning = state === 'running';
  const isComplete = state === 'finished' && !summary?.queued;
  const change = useMutation({
    mutationFn: () =>
      request(`${pathOfCrawl(id)}/${isRunning ? 'cancel' : 'resume'}`, { method: 'POST' }),
    onSuccess: refreshAll,
  });
  return (
    <>
      <header className="row apart">
        <h2>
          {seeds[0]} {seeds.length > 1 && `and ${counted(seeds.length - 1, 'other')} `}
          <span className={`badge ${TONES[state]}`} role="status">
            {state}
          </span>
        </h2>
        {!isComplete && (
          <button type="button" onClick={() => change.isPending || change.mutate()}>
            {isRunning ? 'Stop' : 'Resume'}
          </button>
        )}
      </header>
      <Failure error={change.error} />
    </>
  );
}

function Standing({ crawl: { state, progress, summary } }: { crawl: Crawl }): ReactNode {
  if (summary && state !== 'running') {
    const { stored, changed = 0, unchanged, gone, failed, queued } = summary;
    const pages: Record<string, number> =
      changed + unchanged + gone > 0
        ? { New: stored - changed, Changed: changed, Unchanged: unchanged, Gone: gone }
        : { Stored: stored };
    return <Figures of={{ ...pages, Failed: failed, Queued: queued }} />;
  }
  const { done = 0, total = 0, detail = 'Starting…' } = progress ?? {};
  return (
    <>
      <Figures of={{ Stored: done, 'To go': Math.max(0, total - done) }} />
      {state === 'running' && (
        <div className="stack tight">
          <progress aria-label="Crawling" max={total || 1} value={total ? done : undefined} />
          <p className="quiet small">{detail}</p>
        </div>
      )}
    </>
  );
}
