import type { ReactNode } from 'react';
import { useResource } from '../../api/queries.js';
import type { Crawl, Page } from '../../api/types.js';
import { Choice } from '../../components/links.js';
import { Pager } from '../../components/pager.js';
import { Empty, Loaded } from '../../components/states.js';
import { useAddress, usePaging } from '../../navigation/use-address.js';
import { formatTime } from '../../text/format.js';
import { CrawlForm } from './crawl-form.js';
import { CrawlPanel } from './crawl-panel.js';

const POLL_MS = 3000;
/** How well a crawl ended takes its whole report to tell. */
const STATES = { running: 'running', finished: 'ended', cancelled: 'stopped', failed: 'failed' };

export function CrawlView(): ReactNode {
  // Only the crawl on show has an event stream: browsers allow a host six connections.
  const crawls = useResource<Page<Crawl>>('crawls', usePaging(10), {
    refetchInterval: ({ state }) =>
      state.data?.items.some((crawl) => crawl.state === 'running') ? POLL_MS : false,
  });
  return (
    <>
      <CrawlForm />
      <Loaded query={crawls}>{(page) => <Crawls page={page} />}</Loaded>
    </>
  );
}

function Crawls({ page }: { page: Page<Crawl> }): ReactNode {
  const { parameters, changed } = useAddress();
  const shown = parameters.get('id') ?? page.items.at(0)?.id;
  if (shown === undefined) {
    return (
      <Empty icon="crawl" title="No crawls yet">
        <p>Start one above. It carries on if you close this page.</p>
      </Empty>
    );
  }
  return (
    <div className="split">
      <CrawlPanel key={shown} id={shown} />
      <div className="stack">
        <nav className="card choices" aria-label="Crawls">
          {page.items.map(({ id, seeds, state, startedAt }) => (
            <Choice
              key={id}
              href={changed({ id })}
              isCurrent={id === shown}
              name={seeds[0]}
              detail={`${formatTime(startedAt)} · ${STATES[state]}`}
            />
          ))}
        </nav>
        <Pager page={page} />
      </div>
    </div>
  );
}
