import type { ReactNode } from 'react';
import { useAction, useAnswer } from '../../api/queries.js';
import type { Crawl, Page } from '../../api/request.js';
import { Checkbox, Field, Form, Menu, NumberField, Submit } from '../../components/controls.js';
import { Choices } from '../../components/links.js';
import { Pager } from '../../components/listing.js';
import { Empty, Failure, Loaded } from '../../components/states.js';
import { useAddress, usePaging } from '../../navigation/address.js';
import { formatTime } from '../../text/format.js';
import { CrawlPanel, startCrawl } from './crawl-panel.js';

const POLL_MS = 3000;
/** How well a crawl ended takes its whole report to tell. */
const STATES = { running: 'running', finished: 'ended', cancelled: 'stopped', failed: 'failed' };
const SCOPES = {
  host: 'on this host',
  prefix: 'under this path',
  domain: 'on this domain',
  any: 'anywhere',
};
const RENDERING = { '': 'never', auto: 'where needed', always: 'on every page' };

export function CrawlView(): ReactNode {
  // Only the crawl on show has an event stream: browsers allow a host six connections.
  const crawls = useAnswer('GET /crawls', usePaging(10), {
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

function CrawlForm(): ReactNode {
  const { go } = useAddress();
  // The server reads each option from its text, as it does a flag.
  const starting = useAction(({ seeds, ...fields }: Record<string, string>) =>
    startCrawl({ ...filledIn(fields), seeds: seeds.split(/\s+/) }, go),
  );
  return (
    <Form className="card stack" onSubmit={starting.run}>
      <div className="joined">
        <Field
          label="Start at"
          name="seeds"
          inputMode="url"
          placeholder="https://example.org/"
          required
        />
        <Submit text="Start crawl" />
      </div>
      <div className="fields">
        <Menu label="Follow links" name="scope" choices={SCOPES} />
        <Menu label="Run scripts" name="render" choices={RENDERING} />
        <NumberField
          label="Most pages"
          name="maxPages"
          min={1}
          placeholder="No limit"
          value="500"
        />
        <NumberField label="Most links deep" name="depth" placeholder="No limit" />
        <NumberField label="Pause (ms)" name="delay" placeholder="Default" />
        <Field label="Look first for" name="focus" placeholder="Words, or sound" />
        <Field label="Label the pages" name="label" placeholder="No label" />
      </div>
      <Checkbox className="row small quiet" name="refresh" label="Check stored pages again" />
      <Failure error={starting.error} />
    </Form>
  );
}

function filledIn(fields: Record<string, string>): object {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ''));
}

function Crawls({ page }: { page: Page<Crawl> }): ReactNode {
  const { parameters, changed } = useAddress();
  const shown = parameters.get('id') ?? page.items.at(0)?.id;
  if (shown === undefined) {
    const advice = 'Start one above. It carries on if you close this page.';
    return <Empty icon="crawl" title="No crawls yet" advice={advice} />;
  }
  const links = page.items.map(({ id, seeds, state, startedAt }) => {
    const detail = `${formatTime(startedAt)} · ${STATES[state]}`;
    return { href: changed({ id }), isCurrent: id === shown, text: seeds[0], detail };
  });
  return (
    <div className="split">
      <CrawlPanel key={shown} id={shown} />
      <div className="stack">
        <nav className="card choices" aria-label="Crawls">
          <Choices links={links} />
        </nav>
        <Pager page={page} />
      </div>
    </div>
  );
}
